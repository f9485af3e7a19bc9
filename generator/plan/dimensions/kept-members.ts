import { namesOf } from '../../../spec/names/named.ts';
import { BIGINT, DATETIME, parseFieldType } from '../../../spec/target/field-type.ts';
import { ID, KEY } from '../staged-rows.ts';
import { keyMapOf } from '../tables/key-map.ts';
import type { Column, Join, Scalar, Select, TableName } from '../tree/nodes.ts';
import {
  all,
  call,
  choose,
  column,
  columns,
  converted,
  equal,
  integer,
  isNotNull,
  isNull,
  literal,
  overGroup,
  passOn,
} from '../tree/scalars.ts';
import { targetTable } from '../tree/tables.ts';
import { isOfTable, recordTable } from '../upkeep/kept-records.ts';
import { AT, type Attribute, BEFORE, type Dimension, LATEST } from './dimension.ts';
import { LATE_MEMBERS, MEMBER_DATES } from './member-records.ts';
import {
  FROM,
  isValidAt,
  LATE,
  MOVED_TO,
  movesTable,
  sameMember,
  TO,
  UNDATED,
} from './member-tables.ts';

export interface KeptMembers {
  /** Every version: `KEY`, `ID`, `BEFORE`, `FROM` (of a first too), `TO`, `LATE` and the attributes. */
  readonly versions: TableName;
  /** `KEY`, `AT`, the attributes with history 2, and `ID` where a version starts. */
  readonly known: TableName;
  /** For each member that is not late: `KEY`, `LATEST` and the attributes as they were then. */
  readonly current: TableName;
}

/** What earlier runs left. */
export function planKeptMembers(dimension: Dimension): KeptMembers {
  const versions = planKeptVersions(dimension);
  const known = planKnown(dimension, versions);
  const others = following(dimension.overwritten, '_kept', (moves) => isNull(column(TO, moves)));
  const current = dimension.store('kept members', {
    kind: 'select',
    columns: [
      ...passOn([KEY, LATEST, ...namesOf(dimension.versioned)], '_known'),
      ...others.columns,
      ...passOn(namesOf(dimension.previous), '_kept'),
    ],
    from: { table: known, as: '_known' },
    joins: [
      { kind: 'inner', input: { table: versions, as: '_kept' }, on: sameMember('_kept', '_known') },
      ...others.joins,
    ],
    where: all(equal(column(AT, '_known'), column(LATEST, '_known')), isNull(column(TO, '_kept'))),
  });
  return { versions, known, current };
}

function planKeptVersions(dimension: Dimension): TableName {
  const { target, id, effective } = dimension;
  const keys = dimension.store('keys', keyMapOf(target.name));
  const attributes = [...dimension.given, ...dimension.previous];
  const keyJoin = (kind: 'inner' | 'left', as: string, field: string): Join => ({
    kind,
    input: { table: keys, as },
    on: equal(column(ID, as), column(field, '_kept')),
  });
  const date =
    effective &&
    converted(column(effective.name, '_kept'), parseFieldType(effective.type), DATETIME);
  const start = date ? call('coalesce', date, UNDATED) : UNDATED;
  const [key, own] = [column(KEY, '_keys'), column(ID, '_keys')];
  const neighbour = (name: 'lag' | 'lead'): Scalar => ({
    kind: 'window',
    name,
    args: [start],
    partitionBy: [key],
    orderBy: [start, own],
  });
  const query: Select = {
    kind: 'select',
    columns: [
      ...columns({
        [KEY]: key,
        [ID]: own,
        [FROM]: start,
        [BEFORE]: neighbour('lag'),
        [TO]: neighbour('lead'),
        [LATE]: choose([{ when: isNotNull(column('id', '_waiting')), result: integer(1) }]),
      }),
      ...attributes.map(({ name, isOwnReference }) => ({
        name,
        value: isOwnReference ? column(KEY, name) : column(name, '_kept'),
      })),
    ],
    from: { table: targetTable(target.name), as: '_kept' },
    joins: [
      keyJoin('inner', '_keys', id.name),
      {
        kind: 'left',
        input: { table: recordTable(LATE_MEMBERS), as: '_waiting' },
        on: all(isOfTable(target.name, '_waiting'), equal(column('id', '_waiting'), own)),
      },
      ...attributes
        .filter(({ isOwnReference }) => isOwnReference)
        .map(({ name, field }) => keyJoin('left', name, field.name)),
    ],
  };
  return dimension.store('kept versions', query, `${target.name} as the last run left it.`);
}

/** Each version's start, and each further date on which a row said the same. */
function planKnown(dimension: Dimension, versions: TableName): TableName {
  const { target, versioned, effective } = dimension;
  const [from, to, dated] = [column(FROM, '_kept'), column(TO, '_kept'), column('dated', '_dates')];
  const endsAfter = (time: Scalar): Scalar => call('or', isNull(to), call('<', time, to));
  const said = (time: Scalar, id: Scalar): Column[] => [
    ...passOn([KEY, ...namesOf(versioned)], '_kept'),
    ...columns({ [AT]: time, [ID]: id }),
  ];
  const starts: Select = {
    kind: 'select',
    columns: said(from, column(ID, '_kept')),
    from: { table: versions, as: '_kept' },
    where: all(isNull(column(LATE, '_kept')), endsAfter(from)),
  };
  const further: Select = {
    kind: 'select',
    columns: said(dated, literal(null, BIGINT)),
    from: { table: recordTable(MEMBER_DATES), as: '_dates' },
    joins: [
      {
        kind: 'inner',
        input: { table: versions, as: '_kept' },
        on: equal(column(KEY, '_kept'), column('natural_key', '_dates')),
      },
    ],
    where: all(
      isOfTable(target.name, '_dates'),
      isNull(column('field', '_dates')),
      isNull(column(LATE, '_kept')),
      call('<', from, dated),
      endsAfter(dated),
    ),
  };
  const [key, at] = [column(KEY, '_said'), column(AT, '_said')];
  const moved = following(versioned, '_said', (moves) =>
    all(call('<>', at, UNDATED), isValidAt(at, moves)),
  );
  return dimension.store('known dates', {
    kind: 'select',
    columns: [
      ...passOn([KEY, AT, ID], '_said'),
      ...moved.columns,
      { name: LATEST, value: overGroup([key], 'max', at) },
    ],
    from: { query: effective ? { kind: 'union', parts: [starts, further] } : starts, as: '_said' },
    joins: moved.joins,
  });
}

/** The kept values, where each outrigger leads to the version that a new load would find. */
function following(
  attributes: readonly Attribute[],
  of: string,
  isValid: (moves: string) => Scalar,
): { columns: Column[]; joins: Join[] } {
  const movesOf = (name: string): string => `${name} moves`;
  return {
    columns: attributes.map(({ name, follows }) => {
      const kept = column(name, of);
      const value = follows ? call('coalesce', column(MOVED_TO, movesOf(name)), kept) : kept;
      return { name, value };
    }),
    joins: attributes.flatMap(({ name, follows }): Join[] => {
      if (!follows) return [];
      const as = movesOf(name);
      const on = all(equal(column(ID, as), column(name, of)), isValid(as));
      return [{ kind: 'left', input: { table: movesTable(follows.name), as }, on }];
    }),
  };
}
