import { fieldNamesOf, type Typed } from '../../../spec/expression/typed.ts';
import {
  expressionsOf,
  type ResolvedMapping,
} from '../../../spec/mapping/resolve/resolved-mapping.ts';
import type { Pipeline, ResolvedStep } from '../../../spec/relations/resolve/pipeline.ts';
import { fieldValue, typedField } from '../../../spec/relations/resolve/step-fields.ts';
import { originOf } from '../ledger/ledger-lines.ts';
import type { Reader } from '../relations/demands.ts';
import type { Flow } from '../relations/flow.ts';
import type { StagedInput } from '../relations/staged-input.ts';
import { UNIT_FIELD } from '../staged-rows.ts';
import type { Statement } from '../tree/nodes.ts';
import { type IncrementalMapping, isIncremental } from './memory.ts';
import { type Gate, planGate } from './plan-gate.ts';

const UNIT_VALUE: Typed = fieldValue(typedField(UNIT_FIELD, 'text'));

/**
 * The mapping as it is planned. Its gate stands before the steps of the relations that it starts
 * from, so it has its own copy of them, in which each row keeps its unit.
 */
export function withGatedInput(resolved: ResolvedMapping): ResolvedMapping {
  if (!isIncremental(resolved) || !resolved.incremental.isEarly) return resolved;
  const { incremental } = resolved;
  const steps = incremental.input.steps.map(
    (step): ResolvedStep =>
      step.kind === 'group'
        ? { ...step, keys: [...step.keys, { name: UNIT_FIELD, value: UNIT_VALUE }] }
        : { ...step },
  );
  return { ...resolved, input: { ...incremental.input, steps } };
}

/** What the mapping reads after its steps, and then what its gate reads before them. */
export function readersOf(resolved: ResolvedMapping): Reader[] {
  const { input } = resolved;
  if (!input) return [];
  const values = expressionsOf(resolved);
  if (!isIncremental(resolved) || !resolved.incremental.isEarly) return [{ input, values }];
  const first: Pipeline = { ...input, steps: [], table: input.from.table };
  return [
    { input, values: [...values, UNIT_VALUE] },
    { input: first, values: gateValues(resolved) },
  ];
}

function gateValues({ incremental }: ResolvedMapping): Typed[] {
  const { unit = [], stamps = [], versionsOf = [] } = incremental ?? {};
  return [...unit, ...stamps, ...versionsOf];
}

interface Stepping {
  /** The first rows, with the fields that the steps and the rules need. */
  readonly first: StagedInput;
  /** Those that the rules need. */
  readonly fields: readonly string[];
  readonly isFull: boolean;
  follow(rows: StagedInput): Flow;
}

/** The rows that the mapping's rules get. `from` are the first rows, with all their fields. */
export function planGated(
  resolved: IncrementalMapping,
  from: StagedInput,
  { first, fields, isFull, follow }: Stepping,
): { source: StagedInput; gate: Gate; statements: Statement[] } {
  const { isEarly, input } = resolved.incremental;
  const origin = originOf(resolved);
  if (!isEarly) {
    const flow = follow(first);
    const gate = planGate(resolved, flow.finish(fields), { origin, isFull });
    return { source: gate.output, gate, statements: [...flow.statements, ...gate.statements] };
  }
  const needed = [...first.columns.keys(), ...gateValues(resolved).flatMap(fieldNamesOf)];
  const columns = new Map([...from.columns].filter(([field]) => needed.includes(field)));
  const read = { ...origin, from: input.from.table.name };
  const gate = planGate(resolved, { ...from, columns }, { origin: read, isFull });
  if (input.steps.length === 0) {
    return { source: gate.output, gate, statements: [...gate.statements] };
  }

  const flow = follow(gate.output);
  const source = flow.finish([...fields, UNIT_FIELD]);
  const rejected = [...gate.rejected, ...flow.accounts.rejectedUnits];
  return {
    source,
    gate: { ...gate, rejected },
    statements: [...gate.statements, ...flow.statements],
  };
}
