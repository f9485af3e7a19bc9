import { namesOf } from '../../../spec/names/named.ts';
import { ID, KEY } from '../staged-rows.ts';
import { highestId, keyMapOf } from '../tables/key-map.ts';
import type { Column, Query, Scalar, Select, TableName } from '../tree/nodes.ts';
import {
  all,
  call,
  choose,
  column,
  columns,
  equal,
  integer,
  isNotNull,
  isNull,
  overGroup,
  passOn,
  rowNumber,
} from '../tree/scalars.ts';
import { differsIn } from '../upkeep/changes.ts';
import { planChangedMembers, unchangedVersions } from './changed-members.ts';
import { AT, BEFORE, type Dimension, KEPT_ID } from './dimension.ts';
import type { KeptMembers } from './kept-members.ts';
import { FROM, LATE, sameMember, TO } from './member-tables.ts';
import { sameTime } from './source-members.ts';

export interface History {
  /** All that was ever said of the members whose history is worked out: `KEY` and `AT`, among others. */
  readonly said: TableName;
  /** A row for each version: `KEY`, `ID`, `KEPT_ID`, `BEFORE`, `FROM`, `TO` and history 2. */
  readonly versions: TableName;
}

const [key, at] = [column(KEY), column(AT)];

/** The history that one load of all rows ever seen would give, except that no kept version is lost. */
export function planHistory(dimension: Dimension, rows: TableName, kept: KeptMembers): History {
  const values = namesOf(dimension.versioned);
  const changed = planChangedMembers(dimension, rows, kept.known);
  const said = dimension.store(
    'history',
    {
      kind: 'select',
      columns: [...passOn([KEY, AT, ID, ...values]), ...columns({ [BEFORE]: neighbour('lag') })],
      from: { query: allSaid(values, rows, kept.known), as: '_said' },
      joins: changed && [
        {
          kind: 'semi',
          input: { table: changed, as: '_changed' },
          on: sameMember('_changed', '_said'),
        },
      ],
    },
    'What the source says of a time replaces what an earlier run knew of it.',
  );
  const starts = dimension.store(
    'starts',
    versionStarts(values, said),
    'A version starts where history 2 changes. It takes the id of the kept version within it.',
  );

  const own = (name: string): Scalar => column(name, '_starts');
  const isFirst = isNull(own(BEFORE));
  const keptId = call(
    'coalesce',
    own(ID),
    choose([{ when: isFirst, result: column(ID, '_late') }]),
  );
  const isNew = choose([{ when: isNull(keptId), result: own(KEY) }]);
  const place = rowNumber([call('by bytes', isNew), own(AT)]);
  const next = call('plus', highestId(keyMapOf(dimension.target.name)), place);
  const numbered: Select = {
    kind: 'select',
    columns: [
      ...passOn([KEY, BEFORE, ...values], '_starts'),
      ...columns({
        [ID]: call('coalesce', keptId, next),
        [KEPT_ID]: keptId,
        [FROM]: own(AT),
        [TO]: neighbour('lead', '_starts'),
      }),
    ],
    from: { table: starts, as: '_starts' },
    joins: [
      {
        kind: 'left',
        input: { table: kept.versions, as: '_late' },
        on: all(sameMember('_late', '_starts'), isNotNull(column(LATE, '_late'))),
      },
    ],
  };
  const versions = dimension.store(
    'numbered',
    changed
      ? { kind: 'union', parts: [numbered, unchangedVersions(dimension, kept.versions, changed)] }
      : numbered,
    'A late member gives its id to its first version. New versions are numbered on from the highest\n' +
      'id, in the byte order of their keys and then by time.',
  );
  return { said, versions };
}

function neighbour(name: 'lag' | 'lead', of?: string): Scalar {
  const time = column(AT, of);
  return { kind: 'window', name, args: [time], partitionBy: [column(KEY, of)], orderBy: [time] };
}

function allSaid(values: readonly string[], rows: TableName, known: TableName): Query {
  const inputs = { _rows: { table: rows, as: '_rows' }, _known: { table: known, as: '_known' } };
  const said = (of: string): Column[] => [
    ...passOn([KEY, AT, ...values], of),
    ...passOn([ID], '_known'),
  ];
  const on = sameTime('_rows', '_known');
  return {
    kind: 'union',
    parts: [
      {
        kind: 'select',
        columns: said('_rows'),
        from: inputs._rows,
        joins: [{ kind: 'left', input: inputs._known, on }],
      },
      {
        kind: 'select',
        columns: said('_known'),
        from: inputs._known,
        joins: [{ kind: 'anti', input: inputs._rows, on }],
      },
    ],
  };
}

/**
 * A run of equal values is a version. A correction can make two kept versions equal; they stay apart,
 * since facts may point to both.
 */
function versionStarts(values: readonly string[], said: TableName): Query {
  const [changes, run, kept] = [column('_changes'), column('_run'), column('_kept')];
  const isChange = call(
    'or',
    isNull(column(BEFORE, '_said')),
    values.length > 0 ? differsIn(values, '_said', '_earlier') : isNull(column(AT, '_earlier')),
  );
  const marked: Select = {
    kind: 'select',
    columns: [
      ...passOn([KEY, AT, ID, BEFORE, ...values], '_said'),
      ...columns({ _changes: choose([{ when: isChange, result: integer(1) }]) }),
    ],
    from: { table: said, as: '_said' },
    joins: [
      {
        kind: 'left',
        input: { table: said, as: '_earlier' },
        on: all(
          sameMember('_earlier', '_said'),
          equal(column(AT, '_earlier'), column(BEFORE, '_said')),
        ),
      },
    ],
  };
  const countSoFar = (value: Scalar, partitionBy: Scalar[]): Scalar => ({
    kind: 'window',
    name: 'count',
    args: [value],
    partitionBy,
    orderBy: [at],
    frame: 'up to this row',
  });
  const isFurther = call('>', kept, integer(1));
  const part = choose([{ when: isFurther, result: kept }], integer(1));
  const derive = (from: string, added: Record<string, Scalar>): Select => ({
    kind: 'select',
    keepsAll: true,
    columns: columns(added),
    from: { table: { name: from } },
  });
  const keptId = overGroup([key, run, part], 'max', column(ID));
  return {
    kind: 'with',
    steps: [
      { name: '_marked', query: marked },
      { name: '_runs', query: derive('_marked', { _run: countSoFar(changes, [key]) }) },
      { name: '_parts', query: derive('_runs', { _kept: countSoFar(column(ID), [key, run]) }) },
      { name: '_named', query: derive('_parts', { [KEPT_ID]: keptId }) },
    ],
    result: {
      kind: 'select',
      columns: [...passOn([KEY, AT, BEFORE, ...values]), ...columns({ [ID]: column(KEPT_ID) })],
      from: { table: { name: '_named' } },
      where: call('or', isNotNull(changes), all(isNotNull(column(ID)), isFurther)),
    },
  };
}
