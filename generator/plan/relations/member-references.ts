import { ID, KEY, MAPPING, ROW } from '../staged-rows.ts';
import type { Query, Scalar, Select, TableName } from '../tree/nodes.ts';
import { unionOf } from '../tree/queries.ts';
import { all, call, column, columns, equal, integer, passOn } from '../tree/scalars.ts';

/** The keys of the rows that a mapping has merged, each with its group's `ROW`. */
export interface MemberKeys {
  readonly mapping: number;
  readonly table: TableName;
}

/** The columns of a table that hold each row's number before a step, and after it. */
interface Renumbering {
  readonly table: TableName;
  readonly before: Scalar;
  readonly after: Scalar;
  /** Which of its rows had those numbers. */
  readonly among?: Scalar;
}

/** Members' keys, with the numbers that their groups have after a step. */
export function renumberedMembers(keys: TableName, rows: Renumbering): Select {
  const { table, before, after, among } = rows;
  const numbers: Select = {
    kind: 'select',
    columns: columns({ _before: before, _after: after }),
    from: { table },
    where: among,
  };
  const on = equal(column('_before'), column(ROW, '_member'));
  return {
    kind: 'select',
    columns: columns({ [KEY]: column(KEY, '_member'), [ROW]: column('_after') }),
    from: { table: keys, as: '_member' },
    joins: [{ kind: 'inner', input: { query: numbers, as: '_numbers' }, on }],
  };
}

/**
 * The keys and ids of `own`, and for each member of a merged row, its key with that row's id. So an
 * event still finds its visit. A key that is in two of them finds none: either could be another
 * person's. But where rows share their keys anyway, it finds the lowest.
 */
export function withMemberKeys(
  own: Select,
  members: readonly MemberKeys[],
  rows: TableName,
  id: string,
  sharesKeys: boolean,
): Query {
  const ofMembers = members.map(
    ({ mapping, table }): Select => ({
      kind: 'select',
      columns: columns({ [KEY]: column(KEY, '_member'), [ID]: column(id, '_group') }),
      from: { table, as: '_member' },
      joins: [
        {
          kind: 'inner',
          input: { table: rows, as: '_group' },
          on: all(
            equal(column(ROW, '_group'), column(ROW, '_member')),
            equal(column(MAPPING, '_group'), integer(mapping)),
          ),
        },
      ],
    }),
  );
  return {
    kind: 'select',
    columns: columns({ [KEY]: column(KEY), [ID]: call('min', column(ID)) }),
    from: { query: { kind: 'union', parts: [own, ...ofMembers] }, as: '_keys' },
    groupBy: [column(KEY)],
    having: sharesKeys ? undefined : isOnly(ID),
  };
}

/** The columns of `inheritedIds`. */
export const HEIR = { mapping: '_heir_mapping', row: '_heir_row', id: '_inherited_id' };

/**
 * For each merged row, the lowest id that one of its members had in an earlier run. So a visit
 * keeps its id when an earlier encounter joins it. No id goes to two rows: a key that is a row's
 * own, or in two rows, passes none on. `known` has the key map's `KEY` and `ID`.
 */
export function inheritedIds(members: readonly MemberKeys[], known: Select, own: Select): Select {
  const keysOf = ({ mapping, table }: MemberKeys): Select => ({
    kind: 'select',
    columns: [...passOn([KEY, ROW]), ...columns({ [MAPPING]: integer(mapping) })],
    from: { table },
  });
  const isSame = (as: string): Scalar => equal(column(KEY, as), column(KEY, '_member'));
  const least = (name: string): Scalar => call('min', column(name));
  const free: Select = {
    kind: 'select',
    columns: [...passOn([ID]), ...columns({ [MAPPING]: least(MAPPING), [ROW]: least(ROW) })],
    from: { query: unionOf(members.map(keysOf)), as: '_member' },
    joins: [
      { kind: 'inner', input: { query: known, as: '_earlier' }, on: isSame('_earlier') },
      { kind: 'anti', input: { query: own, as: '_own' }, on: isSame('_own') },
    ],
    groupBy: [column(ID)],
    having: all(isOnly(MAPPING), isOnly(ROW)),
  };
  return {
    kind: 'select',
    columns: columns({
      [HEIR.mapping]: column(MAPPING),
      [HEIR.row]: column(ROW),
      [HEIR.id]: least(ID),
    }),
    from: { query: free, as: '_free' },
    groupBy: [column(MAPPING), column(ROW)],
  };
}

function isOnly(name: string): Scalar {
  return equal(call('min', column(name)), call('max', column(name)));
}
