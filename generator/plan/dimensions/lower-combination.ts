import type { ReferenceFill } from '../../../spec/mapping/resolve/resolved-mapping.ts';
import { parseFieldType, TEXT } from '../../../spec/target/field-type.ts';
import { isRequired } from '../../../spec/target/target-model.ts';
import { NOT_APPLICABLE } from '../../../spec/warehouse/special-members.ts';
import { lowerExpression } from '../expressions/lower-expression.ts';
import { escaped } from '../expressions/lower-key.ts';
import { subjectOf } from '../expressions/lowered.ts';
import { foundOrMissed } from '../mappings/found-or-missed.ts';
import type { FillLowering } from '../mappings/lower-reference.ts';
import type { LoweredFill } from '../mappings/lowered-fill.ts';
import { ID, idsTable, KEY, stageTable } from '../staged-rows.ts';
import type { Join, Scalar } from '../tree/nodes.ts';
import { selectFrom, unionOf } from '../tree/queries.ts';
import {
  all,
  call,
  choose,
  column,
  converted,
  equal,
  integer,
  isNull,
  text,
} from '../tree/scalars.ts';
import { bandLookup, noBandReason } from './lower-band.ts';
import { proposedColumn } from './member-pool.ts';
import { placeholder } from './special-rows.ts';
import { poolOf, wantedRows } from './wanted-rows.ts';

/** No escaped text is like it, and empty text would be null in Oracle. */
const NO_VALUE = '\\0';

/** The id of the row's combination of values. Where all of them are empty, it is not applicable. */
export function lowerCombination(fill: ReferenceFill, context: FillLowering): LoweredFill {
  const { field, table } = fill;
  const pool = poolOf(table.name, context);
  const parts = pool.fields.map((attribute, at) => ({
    attribute,
    ...lowerPart(fill, at, context),
  }));
  const values = parts.map(({ attribute, value }) => ({
    name: proposedColumn(attribute),
    type: parseFieldType(attribute.type),
    value: isRequired(attribute)
      ? call('coalesce', value, placeholder(attribute, table, NOT_APPLICABLE))
      : value,
  }));
  const texts = values.flatMap(({ value, type }) => {
    const spelled = type.kind === 'text' ? escaped(value) : converted(value, type, TEXT);
    return [text('|'), call('coalesce', spelled, text(NO_VALUE))];
  });
  const isEmpty = all(...parts.map(({ key }) => isNull(key)));
  const key = choose([{ when: call('not', isEmpty), result: call('||', ...texts) }]);

  const faults = parts.flatMap((part) => part.faults);
  const bands = parts.flatMap(({ joins = [] }) => joins);
  const columns = [{ name: KEY, value: key }, ...values];
  const wanted = wantedRows(context, columns, faults, bands);
  const proposed = pool.propose(context.feed.mapping.id, field.name, wanted);
  // One table for both, so that each row's key is put together once.
  const lookup = stageTable(context.feed.mapping.id, `${field.name} combinations`);
  const known = [idsTable(table.name), proposed.table].map((each) => selectFrom(each, [KEY, ID]));
  const as = `${field.name} lookup`;
  const join: Join = {
    kind: 'left',
    input: { table: lookup, as },
    on: equal(column(KEY, as), key),
  };
  return {
    value: call('coalesce', column(ID, as), integer(NOT_APPLICABLE)),
    faults,
    marks: parts.flatMap(({ marks = [] }) => marks),
    counts: parts.flatMap(({ counts = [] }) => counts),
    statements: [
      ...parts.flatMap(({ statements = [] }) => statements),
      ...proposed.statements,
      { kind: 'store', table: lookup, query: unionOf(known) },
    ],
    joins: [...bands, join],
  };
}

/** An attribute's value, and as `key` the value that it comes from. */
function lowerPart(
  fill: ReferenceFill,
  at: number,
  outer: FillLowering,
): LoweredFill & { key: Scalar } {
  const [input, band] = [fill.key[at], fill.bands?.[at]];
  if (!input) throw new Error(`${fill.field.name} has too few values.`);
  if (!band) {
    const { value, faults } = lowerExpression(input, outer);
    const key = outer.steps.named(subjectOf(input), value);
    return { value: key, key, faults };
  }
  const context = { ...outer, purpose: `${outer.purpose}, part ${at + 1}` };
  const role = `${fill.field.name} ${at + 1}`;
  const { key, value, ...lookup } = bandLookup(band, input, role, context);
  const reason = noBandReason(input, band);
  const found = foundOrMissed({ ...fill, table: band }, context, key, value, reason);
  return { ...found, ...lookup, key };
}
