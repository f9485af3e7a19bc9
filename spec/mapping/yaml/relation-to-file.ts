import type { NamedExpression, Parameter, Relation, Step } from '../../relations/relation.ts';
import { bare, oneOrMore, type Scalar, unlessEmpty } from '../../yaml/file-parts.ts';
import type { ParametersFile, RelationFile, StepFile } from './relation-file.ts';

export function relationToFile(relation: Relation): RelationFile {
  const { name } = relation;
  const notes = { logic: relation.logic || undefined, comment: relation.comment || undefined };
  if (relation.kind === 'steps') {
    return { name, from: relation.from, ...notes, steps: stepsToFile(relation.steps) };
  }
  const columns = Object.fromEntries(relation.columns.map((each) => [each.name, each.type]));
  return { name, ...notes, sql: relation.sql, columns };
}

export function stepsToFile(steps: readonly Step[] | undefined): StepFile[] | undefined {
  return unlessEmpty(
    steps?.map((step) => ({ ...stepToFile(step), logic: step.logic || undefined })),
  );
}

function stepToFile(step: Step): StepFile {
  switch (step.kind) {
    case 'join':
      return {
        join: step.table,
        as: step.as,
        kind: step.join === 'inner' ? undefined : step.join,
        on: step.on,
        expect: step.expect === 'many-to-one' ? undefined : step.expect,
        reason: step.reason,
      };
    case 'filter':
      return { filter: step.condition, reason: step.reason };
    case 'derive':
      return { derive: named(step.values) ?? {} };
    case 'union':
      return { union: [...step.tables] };
    case 'distinct':
      return { distinct: unlessEmpty(step.fields) ?? true };
    case 'group':
      return { group: [...step.fields], aggregates: named(step.aggregates) };
    case 'pick':
      return { pick: step.which, ...grouping(step), reason: step.reason };
    case 'window':
      return { window: named(step.values) ?? {}, ...grouping(step) };
    case 'unpivot':
      return { unpivot: [...step.fields], name: step.name, value: step.value };
    case 'pivot': {
      const columns = named(step.columns.map(({ name, value }) => ({ name, expression: value })));
      return { pivot: step.by, per: unlessEmpty(step.per), value: step.value, columns };
    }
    case 'periods':
      return { periods: [step.from, step.to], every: step.every, start: step.start, end: step.end };
    case 'unnest': {
      const kind = step.join === 'left' ? 'left' : undefined;
      return { unnest: step.json, [step.of]: step.path, as: step.as, kind };
    }
    case 'merge':
      return {
        merge: [step.start, step.end],
        per: unlessEmpty(step.per),
        gap: step.gap === '0' ? undefined : bare(step.gap),
        member: oneOrMore(step.member),
        aggregates: named(step.aggregates),
      };
  }
}

function grouping({ per, order }: Record<'per' | 'order', readonly string[]>): StepFile {
  return { per: unlessEmpty(per), order: unlessEmpty(order) };
}

function named(values: readonly NamedExpression[]): Record<string, Scalar> | undefined {
  if (values.length === 0) return undefined;
  return Object.fromEntries(values.map(({ name, expression }) => [name, bare(expression)]));
}

export function parametersToFile(
  parameters: readonly Parameter[] = [],
): ParametersFile | undefined {
  const entries = parameters.map(({ name, type, default: value, description }) => [
    name,
    { type, default: bare(value), description: description || undefined },
  ]);
  return entries.length > 0 ? Object.fromEntries(entries) : undefined;
}
