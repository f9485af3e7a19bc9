import type { Typed } from '../../../spec/expression/typed.ts';
import type { ReferenceFill } from '../../../spec/mapping/resolve/resolved-mapping.ts';
import type { TargetTable } from '../../../spec/target/target-model.ts';
import { trimmed } from '../expressions/lower-conversion.ts';
import { lowerExpression } from '../expressions/lower-expression.ts';
import { subjectOf } from '../expressions/lowered.ts';
import { foundOrMissed } from '../mappings/found-or-missed.ts';
import type { FillLowering } from '../mappings/lower-reference.ts';
import type { LoweredFill } from '../mappings/lowered-fill.ts';
import { ID, KEY, stageTable } from '../staged-rows.ts';
import type { Scalar, Select, TableName } from '../tree/nodes.ts';
import { all, call, column, equal, isNotNull, isNull, passOn } from '../tree/scalars.ts';
import { wantedRows } from './wanted-rows.ts';

export const LOW = '_low';
export const HIGH = '_high';

/** `ID`, `LOW` and `HIGH` of the bands that the source has now. */
function limitsTable(band: string): TableName {
  return stageTable(band, 'limits');
}

/** An empty limit is open. */
export function isBelow(low: Scalar, high: Scalar, operator: '<' | '<=', isText: boolean): Scalar {
  const values = [low, high].map((value) => (isText ? call('by bytes', value) : value));
  return call('or', isNull(low), isNull(high), call(operator, ...values));
}

export function lowerBand(fill: ReferenceFill, context: FillLowering): LoweredFill {
  const [input] = fill.key;
  if (!input) throw new Error(`${fill.field.name} has no value to find a band for.`);
  const { key, value, ...lookup } = bandLookup(fill.table, input, fill.field.name, context);
  const found = foundOrMissed(fill, context, key, value, noBandReason(input, fill.table));
  return { ...found, ...lookup, faults: [...lookup.faults, ...found.faults] };
}

export function noBandReason(input: Typed, band: TargetTable): string {
  return `${subjectOf(input)} is in no band of ${band.name}`;
}

/** Only the distinct values are compared with the limits, so that each row needs just an equality. */
export function bandLookup(
  band: TargetTable,
  input: Typed,
  role: string,
  context: FillLowering,
): LoweredFill & { key: Scalar } {
  const { steps, feed } = context;
  const { value: given, faults } = lowerExpression(input, context);
  const isText = input.type === 'text';
  const key = isText ? trimmed(input, given, steps) : steps.named(role, given);
  const value = column(KEY, '_values');
  const values: Select = {
    kind: 'select',
    distinct: true,
    columns: passOn([KEY]),
    from: { query: wantedRows(context, [{ name: KEY, value: key }], []), as: '_wanted' },
    where: isNotNull(column(KEY)),
  };
  const query: Select = {
    kind: 'select',
    columns: [...passOn([KEY], '_values'), ...passOn([ID], '_band')],
    from: { query: values, as: '_values' },
    joins: [{ kind: 'cross', input: { table: limitsTable(band.name), as: '_band' } }],
    where: all(
      isBelow(column(LOW, '_band'), value, '<=', isText),
      isBelow(value, column(HIGH, '_band'), '<', isText),
    ),
  };
  const table = stageTable(feed.mapping.id, `${role} bands`);
  const as = `${role} lookup`;
  return {
    key,
    value: column(ID, as),
    faults,
    statements: [{ kind: 'store', table, query, comment: `The band of each value for ${role}.` }],
    joins: [{ kind: 'left', input: { table, as }, on: equal(column(KEY, as), key) }],
  };
}
