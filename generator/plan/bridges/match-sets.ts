import { stageTable } from '../staged-rows.ts';
import type { Join, Query, Scalar, Select, Statement, TableName } from '../tree/nodes.ts';
import { all, call, column, columns, equal, integer, overGroup, passOn } from '../tree/scalars.ts';

// Equal sets are found by joins and counts alone. A list of members as one text would be cut short
// in MySQL and Oracle, and a hash of it would only make a mistake unlikely.

/** A whole number for each set, and for each member. */
export const SET = '_set';
export const MEMBER = '_member';
/** The lowest `SET` that has just the same members. */
export const FIRST_EQUAL = '_first_equal';

const SIZE = '_size';
/** The lowest `SET` with the same size and checksums. */
const BUCKET = '_bucket';

/** Primes below 2^31, so that each square fits 64 bits. */
export const SCRAMBLE = {
  factor: 1_103_515_245,
  moduli: [2_147_483_647, 2_147_483_629, 2_147_483_587],
} as const;

/**
 * `members` has a row for each `SET` and `MEMBER`, and none twice. `matched` gives each `SET` its
 * `FIRST_EQUAL`.
 */
export function matchSets(
  owner: string,
  members: TableName,
): { statements: Statement[]; matched: TableName } {
  const buckets = stageTable(owner, 'buckets');
  const mixed = stageTable(owner, 'mixed buckets');
  const doubtful = stageTable(owner, 'doubtful sets');
  const twins = stageTable(owner, 'twins');
  const matched = stageTable(owner, 'matched sets');
  const inBuckets = { from: { table: members, as: '_members' }, joins: [bySet(buckets, '_sets')] };
  const [bucket, size] = [column(BUCKET, '_sets'), column(SIZE, '_sets')];

  const mixedBuckets: Select = {
    kind: 'select',
    columns: columns({ [BUCKET]: bucket }),
    ...inBuckets,
    groupBy: [bucket],
    having: call('>', call('count distinct', column(MEMBER, '_members')), call('max', size)),
  };
  const doubtfulMembers: Select = {
    kind: 'select',
    columns: [...passOn([SET, MEMBER], '_members'), ...passOn([BUCKET, SIZE], '_sets')],
    from: inBuckets.from,
    joins: [
      ...inBuckets.joins,
      {
        kind: 'inner',
        input: { table: mixed, as: '_mixed' },
        on: equal(column(BUCKET, '_mixed'), bucket),
      },
    ],
  };
  const first = call('coalesce', column(FIRST_EQUAL, '_twins'), column(BUCKET, '_members'));
  const result: Select = {
    kind: 'select',
    columns: columns({ [SET]: column(SET, '_members'), [FIRST_EQUAL]: first }),
    from: { table: buckets, as: '_members' },
    joins: [{ ...bySet(twins, '_twins'), kind: 'left' }],
  };
  const store = (table: TableName, query: Query, comment?: string): Statement => ({
    kind: 'store',
    table,
    query,
    comment,
  });
  const statements = [
    store(buckets, bucketsOf(members), 'Equal sets have the same size and checksums.'),
    store(
      mixed,
      mixedBuckets,
      'The sets of a bucket are equal unless they have more members between them than each has.',
    ),
    store(doubtful, doubtfulMembers),
    store(twins, twinsAmong(doubtful), 'Those few sets are compared member by member.'),
    store(matched, result),
  ];
  return { statements, matched };
}

function bySet(table: TableName, as: string): Join & { kind: 'inner' } {
  return {
    kind: 'inner',
    input: { table, as },
    on: equal(column(SET, as), column(SET, '_members')),
  };
}

function bucketsOf(members: TableName): Query {
  const [first, ...others] = SCRAMBLE.moduli;
  const spread = call('times', column(MEMBER), integer(SCRAMBLE.factor));
  const scrambled = others.reduce<Scalar>(
    (value, modulus) => call('whole %', call('times', value, value), integer(modulus)),
    call('whole %', spread, integer(first)),
  );
  const sums = {
    [SIZE]: call('count'),
    _sum: call('sum', column(MEMBER)),
    _checksum: call('sum', scrambled),
  };
  const summed: Select = {
    kind: 'select',
    columns: [...passOn([SET]), ...columns(sums)],
    from: { table: members },
    groupBy: [column(SET)],
  };
  const partitionBy = Object.keys(sums).map((name) => column(name));
  const lowest = overGroup(partitionBy, 'min', column(SET));
  return {
    kind: 'select',
    columns: [...passOn([SET, SIZE]), ...columns({ [BUCKET]: lowest })],
    from: { query: summed, as: '_summed' },
  };
}

/** Two sets of one size are equal where they share that many members. */
function twinsAmong(doubtful: TableName): Query {
  const same = (name: string): Scalar => equal(column(name, '_own'), column(name, '_other'));
  const [own, other] = [column(SET, '_own'), column(SET, '_other')];
  const pairs: Select = {
    kind: 'select',
    columns: columns({ [SET]: own, _twin: other }),
    from: { table: doubtful, as: '_own' },
    joins: [
      {
        kind: 'inner',
        input: { table: doubtful, as: '_other' },
        on: all(same(BUCKET), same(MEMBER)),
      },
    ],
    groupBy: [own, other],
    having: equal(call('count'), call('max', column(SIZE, '_own'))),
  };
  return {
    kind: 'select',
    columns: [...passOn([SET]), ...columns({ [FIRST_EQUAL]: call('min', column('_twin')) })],
    from: { query: pairs, as: '_pairs' },
    groupBy: [column(SET)],
  };
}
