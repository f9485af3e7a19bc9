import { BIGINT, DATETIME, TEXT } from '../../../spec/target/field-type.ts';
import type { RecordTable } from '../plan.ts';
import type { ColumnDefinition } from '../tree/nodes.ts';
import { OWNER } from '../upkeep/kept-records.ts';

const OWNER_COLUMN: ColumnDefinition = { name: OWNER, type: TEXT, required: true };

/** The members whose own rows have not arrived. */
export const LATE_MEMBERS: RecordTable = {
  name: 'late_members',
  columns: [OWNER_COLUMN, { name: 'id', type: BIGINT, required: true }],
};

/**
 * What a backdated row needs beyond the versions. Without a `field`: a date on which a member was as
 * its version says. With one: a date on which that field had its previous value. It only grows.
 */
export const MEMBER_DATES: RecordTable = {
  name: 'member_dates',
  columns: [
    OWNER_COLUMN,
    { name: 'natural_key', type: TEXT },
    { name: 'field', type: TEXT },
    { name: 'dated', type: DATETIME },
  ],
};
