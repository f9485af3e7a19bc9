import { KEY } from '../staged-rows.ts';
import type { Scalar, Select, TableName } from '../tree/nodes.ts';
import {
  all,
  call,
  column,
  columns,
  equal,
  integer,
  passOn,
  rowNumber,
  text,
} from '../tree/scalars.ts';
import { differsIn } from '../upkeep/changes.ts';
import { isOfTable, recordTable } from '../upkeep/kept-records.ts';
import { PLACE } from './dated-rows.ts';
import { AT, type Dimension, LATEST } from './dimension.ts';
import { MEMBER_DATES } from './member-records.ts';
import { sameMember, UNDATED } from './member-tables.ts';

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
