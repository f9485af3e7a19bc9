import { asCondition, FormatError } from '../../expression/convert.ts';
import { bareTable } from '../../mapping/bare-source.ts';
import type { Problem } from '../../mapping/check/problem.ts';
import type { Place } from '../../mapping/place.ts';
import { formatProblem } from '../../mapping/resolve/source-fields.ts';
import type { SourceTable } from '../../mapping/spec.ts';
import { namesOf } from '../../names/named.ts';
import type { Step, StepOf } from '../relation.ts';
import { DerivedValues } from './derived-values.ts';
import {
  type Action,
  isWhole,
  type Pipeline,
  type ResolvedStep,
  type Rows,
  rowsReadBy,
} from './pipeline.ts';
import {
  resolveDistinct,
  resolveGroup,
  resolveMerge,
  resolvePick,
  resolveWindow,
} from './resolve-grouping.ts';
import { resolveJoin } from './resolve-join.ts';
import { resolvePeriods } from './resolve-periods.ts';
import { resolvePivot } from './resolve-pivot.ts';
import { resolveUnion, resolveUnpivot } from './resolve-reshaping.ts';
import { resolveUnnest } from './resolve-unnest.ts';
import { fieldFor, refuseRepeats, storable, withFields } from './step-fields.ts';
import { readValue, StepError, type StepResult, type StepScope } from './step-scope.ts';

const READS_STEM =
  'Steps cannot read the stem table. Read a table that it fills, such as target.observation.';

/** Thrown on meeting a relation whose own problem is reported already. */
class Unfinished extends Error {}

interface WrittenPipeline {
  /** What the rows are called after a step. */
  readonly name: string;
  readonly from: string;
  readonly steps: readonly Step[];
  /** Where its problems belong. */
  readonly place: Place;
}

export function resolveSteps(
  { name, from: first, steps: written, place }: WrittenPipeline,
  { parameters, findRows: find }: Omit<StepScope, 'table'>,
): Pipeline {
  const findRows = (other: string): Rows => {
    const rows = find(other);
    if (rows.table.stem) throw new StepError(READS_STEM);
    if (!isWhole(rows)) throw new Unfinished();
    return rows;
  };
  let table = bareTable(first);
  let from: Rows = { kind: 'missing', table };
  let index: number | undefined;
  const derived = new DerivedValues();
  const steps: ResolvedStep[] = [];
  try {
    from = find(first);
    table = from.table;
    if (table.stem && (written.length > 0 || place.kind !== 'mapping')) {
      throw new StepError(READS_STEM);
    }
    if (!isWhole(from)) throw new Unfinished();
    for (const [at, step] of written.entries()) {
      index = at;
      derived.count(step);
      const before = table;
      const { actions, fields } = resolveStep(step, { table, parameters, findRows });
      for (const action of actions) derived.follow(action);
      const after = { ...before, name, fields };
      steps.push(...actions.map((each) => ({ ...each, written: step, index: at, before, after })));
      const isGuessed = rowsReadBy({ from, steps }).some((rows) => rows.table.isGuessed);
      table = { ...after, isGuessed: isGuessed || undefined };
    }
    return { from, steps, table, isWhole: true, problems: [] };
  } catch (error) {
    if (!(error instanceof StepError || error instanceof Unfinished)) throw error;
    const problems = error instanceof StepError ? [problemOf(error, place, index, table)] : [];
    return { from, steps, table, isWhole: false, problems };
  }
}

export function problemOf(
  { message, text, cause }: StepError,
  place: Place,
  step: number | undefined,
  table: SourceTable,
): Problem {
  if (cause instanceof FormatError) return formatProblem(cause, table);
  const within =
    text && cause && cause.span.end > 0
      ? ({ part: 'step', text, ...cause.span } as const)
      : undefined;
  return { severity: 'error', message, place, step, within };
}

function resolveStep(step: Step, scope: StepScope): StepResult {
  switch (step.kind) {
    case 'filter': {
      const condition = readValue(step.condition, scope, asCondition);
      const reason = step.reason ?? `the row does not meet ${step.condition}`;
      return { actions: [{ kind: 'filter', condition, reason }], fields: scope.table.fields };
    }
    case 'derive':
      return resolveDerive(step, scope);
    case 'join':
      return resolveJoin(step, scope);
    case 'union':
      return resolveUnion(step, scope);
    case 'distinct':
      return resolveDistinct(step, scope);
    case 'group':
      return resolveGroup(step.fields, step.aggregates, scope);
    case 'pick':
      return resolvePick(step, scope);
    case 'window':
      return resolveWindow(step, scope);
    case 'unpivot':
      return resolveUnpivot(step, scope);
    case 'pivot':
      return resolvePivot(step, scope);
    case 'periods':
      return resolvePeriods(step, scope);
    case 'unnest':
      return resolveUnnest(step, scope);
    case 'merge':
      return resolveMerge(step, scope);
  }
}

/** Each value can use those before it. */
function resolveDerive(step: StepOf<'derive'>, scope: StepScope): StepResult {
  refuseRepeats(namesOf(step.values));
  let { table } = scope;
  const actions = step.values.map(({ name, expression }): Action => {
    const value = readValue(expression, { ...scope, table }, storable);
    table = { ...table, fields: withFields(table.fields, [fieldFor(name, value, table)]) };
    return { kind: 'derive', name, value };
  });
  return { actions, fields: table.fields };
}
