import { asCondition, asText, convert } from '../expression/convert.ts';
import { typeHeldBy } from '../expression/shared-type.ts';
import type { Typed } from '../expression/typed.ts';
import { isNumeric } from '../expression/value-type.ts';
import { mappingProblem, type Problem } from '../mapping/check/problem.ts';
import type { ResolvedMapping } from '../mapping/resolve/resolved-mapping.ts';
import type { Parameter } from '../relations/relation.ts';
import { type Pipeline, rowsBehind } from '../relations/resolve/pipeline.ts';
import { DEFAULT_LOOK_BACK, type Incremental } from './incremental.ts';
import { type Placed, type Placing, placeExpression } from './place-expression.ts';
import { inlined, type Trace, traceSteps } from './trace-steps.ts';

/** An `Incremental` with its expressions typed and its defaults filled in. */
export interface ResolvedIncremental
  extends Required<Pick<Incremental, 'by' | 'voided' | 'deleted' | 'lookBack'>> {
  /** The mapping's input, with the steps of the relations that it starts from. */
  readonly input: Pipeline;
  /** False for a dimension that has neither stamps to compare nor rows that could wait. */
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

export function withIncremental(
  resolved: ResolvedMapping,
  own: Pipeline,
  parameters: readonly Parameter[] | undefined,
): ResolvedMapping {
  const { mapping } = resolved;
  const written = mapping.incremental;
  if (!written) return resolved;
  const input = inlined(own);
  const trace = traceSteps(input);
  const problems: Problem[] = [];
  const complain = (message: string): void => {
    problems.push(mappingProblem('error', mapping, message));
  };
  const key = resolved.key.map((late): Placed => ({ late, early: trace.early(late) }));
  const { per, columns, voidedWhen } = placeSettings(written, trace, {
    input,
    parameters,
    complain,
  });

  const unit = per.length > 0 ? per : key;
  const isEarly = unit.every(({ early }) => early && trace.separates(early));
  const side = (all: readonly Placed[]): Typed[] =>
    all.flatMap(({ early, late }) => (isEarly ? early : late) ?? []);
  if (!isEarly && [...per, ...columns].some(({ early, late }) => early && !late)) {
    complain('The steps mix rows that differ in "per". Name in it only what they group by.');
  }
  if (new Set(side(columns).map(({ type }) => type)).size > 1) {
    complain('The "columns" of "incremental" mix times and numbers. List only one of the two.');
  }

  const isGathered = isEarly && trace.gathers;
  const isOfUnit = written.by === 'version' || per.length === 0;
  const ownKey = side(key).length === key.length && key.length > 0 ? side(key) : undefined;
  const versioned = isOfUnit ? [] : ownKey;
  const isDimension = resolved.target?.kind === 'dimension';
  // Each dated row of a dimension is a version, which no later stamp replaces.
  const isDated = isDimension && resolved.fills.some(({ field }) => field.role === 'effective');
  const stamps = isDated ? [] : side(columns);
  const readsTarget = rowsBehind([input]).every(({ kind }) => kind !== 'source');
  const deleted = written.deleted ?? (readsTarget && !isDimension ? 'delete' : 'keep');
  const mayWait = deleted === 'keep' && !readsTarget;
  const incremental: ResolvedIncremental = {
    by: isDated ? 'keys' : written.by,
    voided: written.voided ?? 'delete',
    deleted,
    lookBack: written.lookBack ?? DEFAULT_LOOK_BACK,
    input,
    hasUnits: !isDimension || (isEarly && (stamps.length > 0 || mayWait)),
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

function placeSettings(
  written: Incremental,
  trace: Trace,
  placing: Placing,
): { per: Placed[]; columns: Placed[]; voidedWhen?: Typed } {
  const per = { name: 'per', convert: asText, traceBack: trace.early };
  const columns = {
    name: 'columns',
    convert: (value: Typed) => stampOf(value, written.by),
    traceBack: trace.earlyStamp,
  };
  const voidedWhen = { name: 'voidedWhen', convert: asCondition };
  return {
    per: written.per.map((text) => placeExpression(text, per, placing)),
    columns: written.columns.map((text) => placeExpression(text, columns, placing)),
    voidedWhen:
      written.voidedWhen === undefined
        ? undefined
        : placeExpression(written.voidedWhen, voidedWhen, placing).late,
  };
}

/** Where the scan does not say what a field holds, an audit column has times and a version numbers. */
function stampOf(value: Typed, by: Incremental['by']): Typed {
  const held = typeHeldBy(value);
  const isNumber = held === 'text' ? by === 'version' : isNumeric(held);
  return convert(value, { kind: isNumber ? 'bigint' : 'datetime' });
}
