import { namesOf } from '../../../spec/names/named.ts';
import { BIGINT } from '../../../spec/target/field-type.ts';
import { ownGroupOf } from '../bridges/own-set.ts';
import { ID, idsTable, KEY } from '../staged-rows.ts';
import type { Join, Scalar, Select, TableName } from '../tree/nodes.ts';
import {
  all,
  call,
  choose,
  column,
  columns,
  converted,
  equal,
  flagLiteral,
  integer,
  isNull,
  passOn,
  rowNumber,
  text,
} from '../tree/scalars.ts';
import { differsIn } from '../upkeep/changes.ts';
import { isOfTable, recordTable } from '../upkeep/kept-records.ts';
import { PLACE } from './date-rows.ts';
import { AT, type Attribute, type Dimension, LATEST } from './dimension.ts';
import { MEMBER_DATES } from './member-records.ts';
import { sameMember, UNDATED } from './member-tables.ts';

/** `KEY` and the overwritten attributes, from the last row that any run has seen of each member. */
export function planLatestValues(
  dimension: Dimension,
  rows: TableName,
  current: TableName,
): TableName {
  const { overwritten, own } = dimension;
  const latest = column(LATEST, '_rows');
  const isLast = equal(column(PLACE, '_rows'), integer(1));
  const fromSource: Select = {
    kind: 'select',
    columns: passOn([KEY, ...namesOf(overwritten)], '_rows'),
    from: { table: rows, as: '_rows' },
    where: all(isLast, call('or', isNull(latest), call('>=', column(AT, '_rows'), latest))),
  };
  const isAbsent = isNull(column(KEY, '_rows'));
  const flagsDeleted = own.some(({ feed }) => feed.mapping.incremental?.deleted === 'flag');
  const sets: Join[] = [];
  const keptValue = ({ field, name, type }: Attribute): Scalar => {
    const kept = column(name, '_kept');
    const group = ownGroupOf(field, own);
    if (group) {
      // A member's set can change without its own row.
      const as = `${field.name} set`;
      sets.push({
        kind: 'left',
        input: { table: idsTable(group.name), as },
        on: sameMember(as, '_kept'),
      });
      return converted(call('coalesce', column(ID, as), kept), BIGINT, type);
    }
    if (field.role !== 'voided' || !flagsDeleted) return kept;
    return choose([{ when: isAbsent, result: flagLiteral(true, type) }], kept);
  };
  const fromKept: Select = {
    kind: 'select',
    columns: [
      ...passOn([KEY], '_kept'),
      ...overwritten.map((each) => ({ name: each.name, value: keptValue(each) })),
    ],
    from: { table: current, as: '_kept' },
    joins: [
      {
        kind: 'left',
        input: { table: rows, as: '_rows' },
        on: all(sameMember('_rows', '_kept'), isLast),
      },
      ...sets,
    ],
    where: call('or', isAbsent, call('<', column(AT, '_rows'), latest)),
  };
  const comment = 'History 1 and 3 come from the last row of each member, for all its versions.';
  return dimension.store(
    'latest values',
    { kind: 'union', parts: [fromSource, fromKept] },
    comment,
  );
}

interface Staged {
  readonly rows: TableName;
  readonly current: TableName;
  readonly latest: TableName;
}

/** For history 3: `KEY`, the last value that is not the present one, and `AT` when it was so. */
export function planPreviousValue(
  dimension: Dimension,
  { current: { name, field }, previous }: Dimension['shifted'][number],
  { rows, current, latest }: Staged,
): TableName {
  const dates = dimension.store(`dates of ${previous.field.name}`, {
    kind: 'select',
    columns: columns({ [KEY]: column('natural_key'), [AT]: call('max', column('dated')) }),
    from: { table: recordTable(MEMBER_DATES) },
    where: all(isOfTable(dimension.target.name), equal(column('field'), text(field.name))),
    groupBy: [column('natural_key')],
  });
  const said = (table: TableName, value: string, time: Scalar, rank: number): Select => ({
    kind: 'select',
    columns: [
      ...passOn([KEY], '_rows'),
      { name, value: column(value, '_rows') },
      ...columns({ [AT]: time, _rank: integer(rank) }),
    ],
    from: { table, as: '_rows' },
  });
  const parts: [Select, ...Select[]] = [
    said(rows, name, column(AT, '_rows'), 1),
    said(current, name, column(LATEST, '_rows'), 2),
    {
      ...said(current, previous.name, call('coalesce', column(AT, '_dates'), UNDATED), 3),
      joins: [
        { kind: 'left', input: { table: dates, as: '_dates' }, on: sameMember('_dates', '_rows') },
      ],
    },
  ];
  const place = rowNumber(
    [{ kind: 'descending', value: column(AT, '_said') }, column('_rank', '_said')],
    [column(KEY, '_said')],
  );
  const others: Select = {
    kind: 'select',
    columns: [...passOn([KEY, AT, name], '_said'), ...columns({ [PLACE]: place })],
    from: { query: { kind: 'union', parts }, as: '_said' },
    joins: [
      { kind: 'inner', input: { table: latest, as: '_now' }, on: sameMember('_now', '_said') },
    ],
    where: differsIn([name], '_said', '_now'),
  };
  return dimension.store(`values of ${previous.field.name}`, {
    kind: 'select',
    columns: [...passOn([KEY, AT]), { name: previous.name, value: column(name) }],
    from: { query: others, as: '_others' },
    where: equal(column(PLACE), integer(1)),
  });
}
