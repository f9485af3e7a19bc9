import { ExpressionError } from '../../../spec/expression/syntax.ts';
import { fieldNamesOf, type Typed } from '../../../spec/expression/typed.ts';
import {
  inputsOf,
  type ReferenceFill,
  type ResolvedMapping,
} from '../../../spec/mapping/resolve/resolved-mapping.ts';
import type { TargetField } from '../../../spec/target/target-model.ts';
import { hasVersions, naturalKeysOf } from '../../../spec/warehouse/dimensions/dimension-fields.ts';
import { keyPartFor, naturalKeyValue } from '../../../spec/warehouse/dimensions/natural-key.ts';
import { NOT_APPLICABLE, UNKNOWN } from '../../../spec/warehouse/special-members.ts';
import { lowerExpression } from '../expressions/lower-expression.ts';
import { lowerKey } from '../expressions/lower-key.ts';
import type { Lowered } from '../expressions/lowered.ts';
import { foundOrMissed } from '../mappings/found-or-missed.ts';
import type { FillLowering } from '../mappings/lower-reference.ts';
import type { LoweredFill } from '../mappings/lowered-fill.ts';
import { ID, idsTable, KEY, stageTable } from '../staged-rows.ts';
import type { Branch, Join, Query, TableName } from '../tree/nodes.ts';
import { all, call, choose, column, equal, integer, isNull } from '../tree/scalars.ts';
import { proposedColumn } from './member-pool.ts';
import { isValidAt, LATE, versionsTable } from './member-tables.ts';
import { placeholder } from './special-rows.ts';
import { poolOf, wantedRows } from './wanted-rows.ts';

/** The version of a dimension's member that is valid at the reference's time. */
export function lowerVersion(fill: ReferenceFill, context: FillLowering): LoweredFill {
  const { field, table } = fill;
  const key = lowerKey(fill.key, context);
  const at = fill.at && hasVersions(table) ? lowerExpression(fill.at, context) : undefined;
  const as = `${field.name} lookup`;
  const isMember = equal(column(KEY, as), key.value);
  const join: Join = {
    kind: 'left',
    input: { table: at ? versionsTable(table.name) : idsTable(table.name), as },
    on: at ? all(isMember, isValidAt(at.value, as)) : isMember,
  };
  // A late member counts as missing in every run, as it did in the one that added it.
  const id = column(ID, as);
  const arrived = choose([{ when: isNull(column(LATE, as)), result: id }]);
  const found = foundOrMissed(fill, context, key.value, arrived);
  const faults = [...key.faults, ...(at?.faults ?? []), ...found.faults];
  if (fill.missing !== 'infer') return { ...found, faults, joins: [join] };

  const wanted = lateMembers(fill, key, context);
  const pool = poolOf(table.name, context);
  const proposed = pool.propose(context.feed.mapping.id, field.name, wanted.query);
  const late = { table: proposed.table, as: `${field.name} late` };
  const unfit = wanted.faults.map(({ when, result }) => ({ when: all(isNull(id), when), result }));
  return {
    ...found,
    value: call('coalesce', id, column(ID, late.as), integer(NOT_APPLICABLE)),
    faults: [...faults, ...unfit],
    statements: proposed.statements,
    joins: [join, { kind: 'left', input: late, on: equal(column(KEY, late.as), key.value) }],
  };
}

export function wantedTable({ mapping }: ResolvedMapping, field: TargetField): TableName {
  return stageTable(mapping.id, `${field.name} wanted`);
}

/** The key that a reference to the mapping's own dimension holds. The dimension looks it up. */
export function lowerOwnMember(fill: ReferenceFill, context: FillLowering): LoweredFill {
  const key = lowerKey(fill.key, context);
  const { query, faults } = lateMembers(fill, key, context);
  return {
    value: key.value,
    faults: [...key.faults, ...faults],
    statements: [{ kind: 'store', table: wantedTable(context.feed, fill.field), query }],
  };
}

/** What a late member would hold for each row's key, and why it could not. */
function lateMembers(
  fill: ReferenceFill,
  key: Lowered,
  context: FillLowering,
): { query: Query; faults: Branch[] } {
  const lowered = naturalKeysOf(fill.table).map((field) => {
    const typed = lateKeyValue(field, fill, context);
    const { value, faults } = typed
      ? lowerExpression(typed, context)
      : { value: placeholder(field, fill.table, UNKNOWN), faults: [] };
    return { name: proposedColumn(field), value, faults };
  });
  const faults = lowered.flatMap((each) => each.faults);
  const columns = [{ name: KEY, ...key }, ...lowered].map(({ name, value }) => ({ name, value }));
  return { query: wantedRows(context, columns, faults), faults };
}

/** A natural key field with a rule of its own gets the part of the key that its rule reads. */
function lateKeyValue(
  field: TargetField,
  { table, key }: ReferenceFill,
  { running }: FillLowering,
): Typed | undefined {
  const mapping = running.find(({ target }) => target === table);
  const own = mapping?.fills.find((fill) => fill.field === field && !fill.isImplied);
  const reads = (values: readonly Typed[]): string => values.flatMap(fieldNamesOf).join();
  try {
    if (!mapping || !own) return naturalKeyValue(field, table, key);
    const part = key[mapping.key.findIndex((each) => reads([each]) === reads(inputsOf(own)))];
    if (part) return keyPartFor(field, part);
    const isWholeKey = reads(mapping.key) === reads(inputsOf(own));
    return isWholeKey ? naturalKeyValue(field, table, key) : undefined;
  } catch (error) {
    // A constant that the field cannot hold.
    if (error instanceof ExpressionError) return undefined;
    throw error;
  }
}
