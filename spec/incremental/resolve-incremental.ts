import { asText, convert } from '../expression/convert.ts';
import { holds } from '../expression/shared-type.ts';
import { ExpressionError } from '../expression/syntax.ts';
import type { Typed } from '../expression/typed.ts';
import { isNumeric } from '../expression/value-type.ts';
import type { Problem } from '../mapping/check/problem.ts';
import type { ResolvedMapping } from '../mapping/resolve/resolved-mapping.ts';
import { fieldLookup } from '../mapping/resolve/source-fields.ts';
import { typedExpression } from '../mapping/resolve/typed-expression.ts';
import type { Parameter } from '../relations/relation.ts';
import { type Pipeline, rowsBehind } from '../relations/resolve/pipeline.ts';
import { DEFAULT_LOOK_BACK, type Incremental } from './incremental.ts';
import { inlined, type Trace, traceSteps } from './trace-steps.ts';

/** An `Incremental` with its expressions typed and its defaults filled in. */
export interface ResolvedIncremental
  extends Required<Pick<Incremental, 'by' | 'voided' | 'deleted' | 'lookBack'>> {
  /** The mapping's input, with the steps of the relations that it starts from. */
  readonly input: Pipeline;
  /** False for a dimension that needs no stamps to merge the rows, since they have their dates. */
  readonly hasUnits: boolean;
  /** Whether `unit`, `stamps` and `versionsOf` read the rows before the steps, and not after. */
  readonly isEarly: boolean;
  /** Texts that say which rows are replaced together. */
  readonly unit: readonly Typed[];
  /** All whole numbers, or all dates and times. */
  readonly stamps: readonly Typed[];
  /** Of a unit's rows that agree in these, only the latest counts. Without it, all do. */
  readonly versionsOf?: readonly Typed[];
  /** Whether a unit is made from several rows that change each by itself. */
  readonly isComposite: boolean;
  /** Whether all that it reads are tables of the target, which are always whole. */
  readonly readsTarget: boolean;
  readonly voidedWhen?: Typed;
  /** Those of its expressions that read the rows after the steps. */
  readonly reads: readonly Typed[];
}

/** An expression, as the rows after the steps have it and as the first rows do. */
interface Placed {
  readonly late?: Typed;
  readonly early?: Typed;
}

export function withIncremental(
  resolved: ResolvedMapping,
  own: Pipeline,
  parameters: readonly Parameter[] | undefined,
): ResolvedMapping {
  const { id, incremental: written } = resolved.mapping;
  if (!written) return resolved;
  const input = inlined(own);
  const trace = traceSteps(input);
  const problems: Problem[] = [];
  const complain = (message: string): void => {
    problems.push({ severity: 'error', message, place: { kind: 'mapping', mapping: id } });
  };
  const read = (
    text: string,
    { table }: Pick<Pipeline, 'table'>,
    finish: Finish,
  ): Typed | Error => {
    const source = table.isGuessed && input.steps.length === 0 ? undefined : table;
    try {
      return finish(typedExpression(text, { findField: fieldLookup(source), source, parameters }));
    } catch (error) {
      if (error instanceof ExpressionError) return error;
      throw error;
    }
  };
  /** A field that a step has dropped can still be named. */
  const place = (setting: string, text: string, finish: Finish, early?: Trace['early']): Placed => {
    const late = read(text, own, finish);
    if (!(late instanceof Error)) return { late, early: early?.(late) };
    const first = early && read(text, input.from, finish);
    if (first && !(first instanceof Error)) return { early: first };
    complain(`In "${setting}" of "incremental": ${late.message}`);
    return {};
  };

  const key = resolved.key.map((late): Placed => ({ late, early: trace.early(late) }));
  const per = written.per.map((text) => place('per', text, asText, trace.early));
  const asStamp: Finish = (value) => stampOf(value, written.by);
  const columns = written.columns.map((text) => place('columns', text, asStamp, trace.earlyStamp));
  const voidedWhen =
    written.voidedWhen === undefined
      ? undefined
      : place('voidedWhen', written.voidedWhen, (it) => convert(it, { kind: 'boolean' })).late;

  const unit = per.length > 0 ? per : key;
  const isEarly = unit.every(({ early }) => early && trace.separates(early));
  const side = (all: readonly Placed[]): Typed[] =>
    all.flatMap(({ early, late }) => (isEarly ? early : late) ?? []);
  if (!isEarly && [...per, ...columns].some(({ early, late }) => early && !late)) {
    complain('The steps mix rows that differ in "per". Name in it only what they group by.');
  }
  const stamps = side(columns);
  if (new Set(stamps.map(({ type }) => type)).size > 1) {
    complain('The "columns" of "incremental" mix times and numbers. List only one of the two.');
  }

  const isGathered = isEarly && trace.gathers;
  const isOfUnit = written.by === 'version' || per.length === 0;
  const ownKey = side(key).length === key.length && key.length > 0 ? side(key) : undefined;
  const versioned = isOfUnit ? [] : ownKey;
  const isDimension = resolved.target?.kind === 'dimension';
  const isDated = resolved.fills.some(({ field }) => field.role === 'effective');
  const readsTarget = rowsBehind([input]).every(({ kind }) => kind !== 'source');
  const incremental: ResolvedIncremental = {
    by: written.by,
    voided: written.voided ?? 'delete',
    deleted: written.deleted ?? (readsTarget && !isDimension ? 'delete' : 'keep'),
    lookBack: written.lookBack ?? DEFAULT_LOOK_BACK,
    input,
    hasUnits: !isDimension || (isEarly && stamps.length > 0 && !isDated),
    isEarly,
    unit: side(unit),
    stamps,
    versionsOf: isGathered || stamps.length === 0 ? undefined : versioned,
    isComposite: isGathered || !isOfUnit,
    readsTarget,
    voidedWhen,
    reads: [...per, ...columns, { late: voidedWhen }].flatMap(({ late }) => late ?? []),
  };
  return { ...resolved, incremental, problems: [...resolved.problems, ...problems] };
}

type Finish = (value: Typed) => Typed;

/** Where the scan does not say what a field holds, an audit column has times and a version numbers. */
function stampOf(value: Typed, by: Incremental['by']): Typed {
  const held = holds(value);
  const isNumber = held === 'text' ? by === 'version' : isNumeric(held);
  return convert(value, { kind: isNumber ? 'bigint' : 'datetime' });
}
