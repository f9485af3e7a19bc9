import { ID, idsTable, KEY, stageTable } from '../staged-rows.ts';
import { keyMapOf, recordKeys } from '../tables/key-map.ts';
import type { Join, Query, Scalar, Select, Statement, TableName } from '../tree/nodes.ts';
import { selected, selectFrom, unionOf } from '../tree/queries.ts';
import { all, call, column, columns, equal, integer, passOn, rowNumber } from '../tree/scalars.ts';
import { FIRST_EQUAL, MEMBER, matchSets, SET } from './match-sets.ts';

/** A member's natural key. */
export const MEMBER_KEY = '_member_key';

/** The `ID` and each `MEMBER_KEY` of every group that the target has had, or gets now. */
export function membershipsTable(group: string): TableName {
  return stageTable(group, 'memberships');
}

interface NumberedGroups {
  /** They also make the `idsTable` of the group, which finds it by its owner's key. */
  readonly statements: readonly Statement[];
  readonly record: Statement;
}

/**
 * `pairs` has a row for each owner's `KEY` and `MEMBER_KEY`. The key map has the keys of each
 * group's members under its id, so a group needs no id of another table, and outlasts its owners.
 */
export function numberGroups(group: string, pairs: TableName): NumberedGroups {
  const table = (role: string): TableName => stageTable(group, role);
  const [known, owners, keys] = [table('known'), table('owners'), table('member keys')];
  const [members, ids, added] = [table('members'), table('set ids'), table('new members')];
  const memberships = membershipsTable(group);
  const { statements: matching, matched } = matchSets(group, members);

  const ownerJoin = joinOn(owners, '_owners', KEY, column(KEY, '_rows'));
  const memberJoin = joinOn(keys, '_keys', MEMBER_KEY, column(MEMBER_KEY, '_rows'));
  const setsOf = (rows: TableName, set: Scalar, ...joins: Join[]): Select => ({
    kind: 'select',
    columns: columns({ [SET]: set, [MEMBER]: column(MEMBER, '_keys') }),
    from: { table: rows, as: '_rows' },
    joins: [...joins, memberJoin],
  });
  // Below zero, a known group comes first among the sets that equal it.
  const sets = [
    setsOf(known, negated(column(ID, '_rows'))),
    setsOf(pairs, column(SET, '_owners'), ownerJoin),
  ] as const;
  const newMembers: Select = {
    kind: 'select',
    columns: [...passOn([ID], '_ids'), ...passOn([MEMBER_KEY], '_rows')],
    from: { table: pairs, as: '_rows' },
    joins: [ownerJoin, joinOn(ids, '_ids', FIRST_EQUAL, column(SET, '_owners'))],
  };
  const ofOwners: Select = {
    kind: 'select',
    columns: [...passOn([KEY], '_owners'), ...passOn([ID], '_ids')],
    from: { table: owners, as: '_owners' },
    joins: [
      joinOn(matched, '_matched', SET, column(SET, '_owners')),
      joinOn(ids, '_ids', FIRST_EQUAL, column(FIRST_EQUAL, '_matched')),
    ],
  };

  const statements: Statement[] = [
    {
      kind: 'store',
      table: known,
      query: knownMembers(group),
      comment: `The members of each group that ${group} has.`,
    },
    numbered(owners, KEY, SET, [pairs]),
    numbered(keys, MEMBER_KEY, MEMBER, [pairs, known]),
    { kind: 'store', table: members, query: { kind: 'union', parts: sets } },
    ...matching,
    {
      kind: 'store',
      table: ids,
      query: idsOfSets(matched, known),
      comment:
        'New sets are numbered on from the highest id, in the byte order of their first owners.',
    },
    { kind: 'store', table: added, query: newMembers },
    { kind: 'store', table: memberships, query: stacked([ID, MEMBER_KEY], [known, added]) },
    { kind: 'store', table: idsTable(group), query: ofOwners, comment: 'What references look up.' },
  ];
  return { statements, record: recordKeys(group, added, MEMBER_KEY) };
}

function knownMembers(group: string): Select {
  const held = columns({ [ID]: column('id'), [MEMBER_KEY]: column('natural_key') });
  return { ...keyMapOf(group), columns: held };
}

function idsOfSets(matched: TableName, known: TableName): Query {
  const set = column(SET);
  const highest = selected(call('coalesce', call('max', column(ID)), integer(0)), { table: known });
  const firsts = (side: '<' | '>', id: Scalar): Select => ({
    kind: 'select',
    columns: columns({ [FIRST_EQUAL]: set, [ID]: id }),
    from: { table: matched },
    where: all(equal(set, column(FIRST_EQUAL)), call(side, set, integer(0))),
  });
  const next = call('plus', highest, rowNumber([set]));
  return { kind: 'union', parts: [firsts('<', negated(set)), firsts('>', next)] };
}

/** Each text that the tables have in a column, with a number in the order of its bytes. */
function numbered(
  table: TableName,
  name: string,
  numberedAs: string,
  from: readonly TableName[],
): Statement {
  const values: Select = {
    kind: 'select',
    distinct: true,
    columns: passOn([name]),
    from: { query: stacked([name], from), as: '_all' },
  };
  const query: Select = {
    kind: 'select',
    columns: passOn([name]),
    from: { query: values, as: '_values' },
    orderBy: [call('by bytes', column(name))],
  };
  return { kind: 'store', table, query, numberedAs };
}

function stacked(names: readonly string[], tables: readonly TableName[]): Query {
  return unionOf(tables.map((table) => selectFrom(table, names)));
}

function joinOn(table: TableName, as: string, name: string, value: Scalar): Join {
  return { kind: 'inner', input: { table, as }, on: equal(column(name, as), value) };
}

function negated(value: Scalar): Scalar {
  return call('minus', integer(0), value);
}
