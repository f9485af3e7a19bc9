import type { ReferenceFill } from '../../../spec/mapping/resolve/resolved-mapping.ts';
import { namesOf } from '../../../spec/names/named.ts';
import { parseFieldType, TEXT } from '../../../spec/target/field-type.ts';
import { idFieldOf } from '../../../spec/target/id-field.ts';
import { isRequired } from '../../../spec/target/target-model.ts';
import { attributesOf } from '../../../spec/warehouse/dimensions/resolve-members.ts';
import { NOT_APPLICABLE } from '../../../spec/warehouse/special-members.ts';
import { lowerExpression } from '../expressions/lower-expression.ts';
import { escaped } from '../expressions/lower-key.ts';
import { subjectOf } from '../expressions/lowered.ts';
import { foundOrMissed } from '../mappings/found-or-missed.ts';
import type { FillLowering } from '../mappings/lower-reference.ts';
import type { LoweredFill } from '../mappings/lowered-fill.ts';
import { ID, idsTable, KEY, stageTable } from '../staged-rows.ts';
import { keyMapOf } from '../tables/key-map.ts';
import type { StagedTable, TableParts } from '../tables/staged-table.ts';
import type { Planning } from '../tables/table-kinds.ts';
import type { Join, Scalar, Select } from '../tree/nodes.ts';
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
  passOn,
  text,
} from '../tree/scalars.ts';
import { targetTable } from '../tree/tables.ts';
import { growingTable } from './growing-table.ts';
import { bandLookup } from './lower-band.ts';
import { MemberPool, proposedColumn } from './member-pool.ts';
import { placeholder } from './special-rows.ts';
import { poolOf, wantedRows } from './wanted-rows.ts';

/** No escaped text is like it, and empty text would be null in Oracle. */
const NO_VALUE = '\\0';

/** It holds the combinations of earlier runs, and gets more from each table that references it. */
export function planMinidimension({ target }: TableParts, { model }: Planning): StagedTable {
  const id = idFieldOf(target, model);
  if (!id) throw new Error(`${target.name} has no surrogate key.`);
  const ids = idsTable(target.name);
  const members = stageTable(target.name, 'members');
  const kept = (columns: Select['columns']): Select => ({
    kind: 'select',
    columns,
    from: { query: keyMapOf(target.name), as: '_keys' },
    joins: [
      {
        kind: 'inner',
        input: { table: targetTable(target.name), as: '_kept' },
        on: equal(column(id.name, '_kept'), column(ID, '_keys')),
      },
    ],
  });
  const names = namesOf(target.fields);
  const pool = new MemberPool(target, attributesOf(target, model), ids);
  return {
    ...growingTable(pool, id, [selectFrom(members, names)]),
    build: [
      { kind: 'store', table: ids, query: kept(passOn([KEY, ID], '_keys')) },
      { kind: 'store', table: members, query: kept(passOn(names, '_kept')) },
    ],
    loaded: members,
    dropped: [],
    record: [],
  };
}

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
  const columns = [{ name: KEY, value: key }, ...values].map(({ name, value }) => ({
    name,
    value,
  }));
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
  const { key, value, ...lookup } = bandLookup(
    band,
    input,
    `${fill.field.name} ${at + 1}`,
    context,
  );
  const reason = `${subjectOf(input)} is in no band of ${band.name}`;
  const found = foundOrMissed({ ...fill, table: band }, context, key, value, reason);
  return { ...found, ...lookup, key };
}
