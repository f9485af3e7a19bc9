import { DATETIME } from '../../../spec/target/field-type.ts';
import type { RecordTable } from '../plan.ts';
import { keptRecord } from '../records.ts';
import { ID, KEY } from '../staged-rows.ts';
import type { ColumnDefinition, Scalar, Select } from '../tree/nodes.ts';
import { column, columns, equal, text } from '../tree/scalars.ts';

const OWNER: ColumnDefinition = { name: 'target_table', type: { kind: 'text' }, required: true };

/** The members whose own rows have not arrived. */
export const LATE_MEMBERS: RecordTable = {
  name: 'late_members',
  columns: [OWNER, { name: 'id', type: { kind: 'bigint' }, required: true }],
};

/**
 * What a backdated row needs beyond the versions. Without a `field`: a date on which a member was as
 * its version says. With one: a date on which that field had its previous value. It only grows.
 */
export const MEMBER_DATES: RecordTable = {
  name: 'member_dates',
  columns: [
    OWNER,
    { name: 'natural_key', type: { kind: 'text' } },
    { name: 'field', type: { kind: 'text' } },
    { name: 'dated', type: DATETIME },
  ],
};

export function isOfTable(table: string, of?: string): Scalar {
  return equal(column(OWNER.name, of), text(table));
}

/** `KEY` and `ID` for each id that the table has given. */
export function keyMapOf(table: string): Select {
  return {
    kind: 'select',
    columns: columns({ [KEY]: column('natural_key'), [ID]: column('id') }),
    from: { table: keptRecord('key_map') },
    where: isOfTable(table),
  };
}
