import { TEXT } from '../../../spec/target/field-type.ts';
import type { RecordTable, Upkeep } from '../plan.ts';
import { ID, KEY } from '../staged-rows.ts';
import type { Join, Scalar, Select, SentTable, TableName } from '../tree/nodes.ts';
import {
  all,
  call,
  column,
  columns,
  equal,
  isNotNull,
  isNull,
  literal,
  text,
} from '../tree/scalars.ts';
import { deleteSent, insertSent } from '../upkeep/changes.ts';
import { isOfTable, recordTable } from '../upkeep/kept-records.ts';
import { AT, type Dimension } from './dimension.ts';
import { LATE_MEMBERS, MEMBER_DATES } from './member-records.ts';
import { FROM, LATE, sameMember, UNDATED } from './member-tables.ts';
import type { History } from './plan-history.ts';

/** What the record `MEMBER_DATES` lacks, where the dimension has dates. */
export function planNewDates(
  dimension: Dimension,
  { said, versions }: History,
  previous: readonly TableName[],
): TableName | undefined {
  const { target, effective, shifted } = dimension;
  if (!effective) return undefined;
  const at = column(AT, '_rows');
  const recorded = dimension.store('recorded dates', {
    kind: 'select',
    columns: columns({
      [KEY]: column('natural_key'),
      [AT]: column('dated'),
      field: column('field'),
    }),
    from: { table: recordTable(MEMBER_DATES) },
    where: isOfTable(target.name),
  });
  const without = (table: TableName, as: string, time: string, ...more: Scalar[]): Join => ({
    kind: 'anti',
    input: { table, as },
    on: all(sameMember(as, '_rows'), equal(column(time, as), at), ...more),
  });
  const dates = (table: TableName, field: string | null, ...joins: Join[]): Select => {
    const named = column('field', '_recorded');
    const isOfField = field === null ? isNull(named) : equal(named, text(field));
    return {
      kind: 'select',
      columns: columns({
        target_table: text(target.name),
        natural_key: column(KEY, '_rows'),
        field: literal(field, TEXT),
        dated: at,
      }),
      from: { table, as: '_rows' },
      joins: [...joins, without(recorded, '_recorded', AT, isOfField)],
      where: call('<>', at, UNDATED),
    };
  };
  const parts: [Select, ...Select[]] = [
    dates(said, null, without(versions, '_version', FROM)),
    ...previous.map((table, index) => dates(table, shifted[index]?.current.field.name ?? null)),
  ];
  const comment =
    'The dates that no version shows are recorded, for a row that comes between them.';
  return dimension.store('new dates', { kind: 'union', parts }, comment);
}

/** The lines of `LATE_MEMBERS` for the members whose rows have now arrived. */
export function arrivals({ target }: Dimension, kept: TableName, numbered: TableName): Select {
  return {
    ...lateLines(target.name, kept),
    joins: [
      { kind: 'semi', input: { table: numbered, as: '_now' }, on: sameMember('_now', '_members') },
    ],
    where: isNotNull(column(LATE, '_members')),
  };
}

export function lateLines(target: string, members: TableName): Select {
  return {
    kind: 'select',
    columns: columns({ target_table: text(target), id: column(ID, '_members') }),
    from: { table: members, as: '_members' },
  };
}

interface Changes {
  readonly dates?: TableName;
  readonly arrived: TableName;
  readonly late?: TableName;
}

/** The upkeep, which also keeps the records in step with the table. */
export function remembering(upkeep: Upkeep | undefined, changes: Changes): Upkeep {
  const sent = (table: TableName | undefined, { columns }: RecordTable): SentTable[] =>
    table ? [{ table, columns }] : [];
  const [dates, late] = [sent(changes.dates, MEMBER_DATES), sent(changes.late, LATE_MEMBERS)];
  return {
    ...upkeep,
    records: [LATE_MEMBERS, MEMBER_DATES],
    sent: [...(upkeep?.sent ?? []), ...dates, ...late, ...sent(changes.arrived, LATE_MEMBERS)],
    apply: [
      ...(upkeep?.apply ?? []),
      deleteSent(recordTable(LATE_MEMBERS), changes.arrived, LATE_MEMBERS.columns),
      ...late.map((each) => insertSent(recordTable(LATE_MEMBERS), each)),
      ...dates.map((each) => insertSent(recordTable(MEMBER_DATES), each)),
    ],
  };
}
