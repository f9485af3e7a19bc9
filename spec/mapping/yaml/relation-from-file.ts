import { isPlainName } from '../../expression/tokens.ts';
import { pastLimit } from '../../limits/limit-failure.ts';
import { LIMITS } from '../../limits/limits.ts';
import { parameterFault } from '../../relations/parameters.ts';
import type { NamedExpression, Parameter, Relation, Step } from '../../relations/relation.ts';
import { WHOLE_JSON } from '../../relations/unnest.ts';
import type { Complain } from '../../yaml/file-issues.ts';
import { type Scalar, text, textIfAny, texts } from '../../yaml/file-parts.ts';
import type { ParametersFile, RelationFile, StepFile } from './relation-file.ts';

/** For each kind of step, the other keys that it takes. */
const OPTIONS: Readonly<Record<Step['kind'], readonly (keyof StepFile)[]>> = {
  join: ['as', 'kind', 'on', 'expect', 'reason'],
  filter: ['reason'],
  derive: [],
  union: [],
  distinct: [],
  group: ['aggregates'],
  pick: ['per', 'order', 'reason'],
  window: ['per', 'order'],
  unpivot: ['name', 'value'],
  pivot: ['per', 'value', 'columns'],
  periods: ['every', 'start', 'end'],
  unnest: ['items', 'entries', 'as', 'kind'],
  merge: ['per', 'gap', 'member', 'aggregates'],
};

export function isStepKind(key: string): key is Step['kind'] {
  return Object.hasOwn(OPTIONS, key);
}

export function relationFromFile(file: RelationFile, complain: Complain): Relation {
  const head = { name: text(file.name), logic: text(file.logic), comment: text(file.comment) };
  if (file.sql === undefined) {
    if (file.from === undefined) complain([], `"${head.name}" needs "from" or "sql". Add one.`);
    if (file.columns) complain(['columns'], '"columns" goes with "sql". Remove it.');
    const steps = stepsFromFile(file.steps, complain) ?? [];
    return { kind: 'steps', ...head, from: text(file.from), steps };
  }
  for (const key of ['from', 'steps'] as const) {
    if (file[key]) complain([key], `"sql" goes without "${key}". Move it to another relation.`);
  }
  const columns = Object.entries(file.columns ?? {}).map(([name, type]) => ({ name, type }));
  return { kind: 'sql', ...head, sql: text(file.sql), columns };
}

export function stepsFromFile(
  files: readonly StepFile[] | null | undefined,
  complain: Complain,
): Step[] | undefined {
  if (!files?.length) return undefined;
  if (files.length > LIMITS.steps.most) complain(['steps'], pastLimit(LIMITS.steps));
  return files.flatMap((file, index) => {
    const here: Complain = (path, message) => complain(['steps', index, ...path], message);
    const keys = Object.keys(file);
    const [kind, other] = keys.filter(isStepKind);
    if (!kind) here([], `A step starts with one of ${Object.keys(OPTIONS).join(', ')}.`);
    if (other) here([other], `"${kind}" and "${other}" are two steps. Start each with "- ".`);
    if (!kind || other) return [];
    const known: readonly string[] = [kind, ...OPTIONS[kind], 'logic'];
    for (const key of keys.filter((each) => !known.includes(each))) {
      here([key], `"${key}" does not go with "${kind}", which takes ${known.slice(1).join(', ')}.`);
    }
    if (kind === 'join' && file.on === undefined) here([], 'A join needs "on". Add it.');
    if ((kind === 'merge' || kind === 'periods') && texts(file[kind]).length !== 2) {
      here([kind], `"${kind}" takes two fields, as in [START, STOP].`);
    }
    if (file.items !== undefined && file.entries !== undefined) {
      here(['entries'], '"items" and "entries" are two steps. Keep one.');
    }
    if (kind === 'unnest' && (file.kind === 'semi' || file.kind === 'anti')) {
      here(['kind'], 'The "kind" of an unnest is inner or left.');
    }
    return [{ ...stepFromFile(kind, file), logic: textIfAny(file.logic) }];
  });
}

function stepFromFile(kind: Step['kind'], file: StepFile): Step {
  const [per, order, reason] = [texts(file.per), texts(file.order), textIfAny(file.reason)];
  const aggregates = named(file.aggregates);
  switch (kind) {
    case 'join': {
      const { kind: join = 'inner', expect = 'many-to-one' } = file;
      const [table, as, on] = [text(file.join), textIfAny(file.as), text(file.on)];
      return { kind, table, as, join, on, expect, reason };
    }
    case 'filter':
      return { kind, condition: text(file.filter), reason };
    case 'derive':
      return { kind, values: named(file.derive) };
    case 'union':
      return { kind, tables: texts(file.union) };
    case 'distinct':
      return { kind, fields: file.distinct === true ? [] : texts(file.distinct) };
    case 'group':
      return { kind, fields: texts(file.group), aggregates };
    case 'pick':
      return { kind, which: file.pick ?? 'first', per, order, reason };
    case 'window':
      return { kind, values: named(file.window), per, order };
    case 'unpivot': {
      const { name = 'name', value = 'value' } = file;
      return { kind, fields: texts(file.unpivot), name: text(name), value: text(value) };
    }
    case 'pivot': {
      const columns = named(file.columns).map((each) => ({
        name: each.name,
        value: each.expression,
      }));
      return { kind, by: text(file.pivot), per, value: text(file.value), columns };
    }
    case 'periods': {
      const [from = '', to = ''] = texts(file.periods);
      const { every = 'month', start = 'period_start', end = 'period_end' } = file;
      return { kind, from, to, every, start: text(start), end: text(end) };
    }
    case 'unnest': {
      const of = file.entries === undefined ? 'items' : 'entries';
      const [path, as] = [text(file[of] ?? WHOLE_JSON), text(file.as ?? 'item')];
      return {
        kind,
        json: text(file.unnest),
        of,
        path,
        as,
        join: file.kind === 'left' ? 'left' : 'inner',
      };
    }
    case 'merge': {
      const [start = '', end = ''] = texts(file.merge);
      const [gap, member] = [text(file.gap ?? 0), texts(file.member)];
      return { kind, start, end, per, gap, member, aggregates };
    }
  }
}

function named(values: Readonly<Record<string, Scalar>> = {}): NamedExpression[] {
  return Object.entries(values).map(([name, value]) => ({ name, expression: text(value) }));
}

export function parametersFromFile(file: ParametersFile, complain: Complain): Parameter[] {
  return Object.entries(file).map(([name, { type, default: value, description }]) => {
    const parameter = { name, type, default: textIfAny(value), description: text(description) };
    if (!isPlainName(name) || name.includes('.')) {
      complain([name], `"${name}" cannot be a parameter's name. Make it a single word.`);
    }
    const fault = parameter.default && parameterFault(parameter, parameter.default);
    if (fault) complain([name, 'default'], fault);
    return parameter;
  });
}
