import type { Query, Statement, TableName } from './plan.ts';
import {
  all,
  call,
  choose,
  column,
  columns,
  equal,
  integer,
  isNull,
  passOn,
  text,
} from './scalars.ts';
import { FATE, MAPPING, ROW, sameRow, stageTable } from './staged-rows.ts';

export interface Uniqueness {
  /** What must not repeat, in words. */
  readonly label: string;
  readonly columns: readonly string[];
}

/** Rejects each row that repeats an earlier one that loads. Gives a view with the new fates. */
export function planRepeats(
  target: string,
  rows: TableName,
  columnNames: readonly string[],
  unique: Uniqueness,
): { statements: Statement[]; rows: TableName } {
  const repeats = stageTable(target, `repeats of ${unique.label}`);
  const judged = stageTable(target, `rows, unique by ${unique.label}`);
  const fate = call('coalesce', column(FATE, '_rows'), column(FATE, '_repeats'));
  const others = columnNames.filter((name) => name !== FATE);
  const view: Query = {
    kind: 'select',
    columns: [...passOn(others, '_rows'), { name: FATE, value: fate }],
    from: { table: rows, as: '_rows' },
    joins: [
      { kind: 'left', input: { table: repeats, as: '_repeats' }, on: sameRow('_rows', '_repeats') },
    ],
  };
  const comment = `Of rows with the same ${unique.label}, the first loads and the rest are rejected.`;
  return {
    statements: [
      { kind: 'store', table: repeats, query: findRepeats(rows, unique), comment },
      { kind: 'view', table: judged, query: view },
    ],
    rows: judged,
  };
}

/** Only the few values that occur twice are ranked, which spares sorting the whole table. */
function findRepeats(rows: TableName, unique: Uniqueness): Query {
  const loads = isNull(column(FATE));
  const values = unique.columns.map((name) => column(name, '_rows'));
  const shared: Query = {
    kind: 'select',
    columns: [...passOn(unique.columns), { name: '_first', value: call('min', column(MAPPING)) }],
    from: { table: rows, as: '_rows' },
    where: loads,
    groupBy: values,
    having: call('>', call('count'), integer(1)),
  };
  const isSame = unique.columns.map((name) =>
    equal(column(name, '_rows'), column(name, '_shared')),
  );
  const orderBy = [column(MAPPING), column(ROW)];
  const ranked: Query = {
    kind: 'select',
    columns: [
      ...passOn([MAPPING, ROW, '_first']),
      { name: '_rank', value: { kind: 'row-number', partitionBy: values, orderBy } },
    ],
    from: { table: rows, as: '_rows' },
    joins: [{ kind: 'inner', input: { table: { name: '_shared' } }, on: all(...isSame) }],
    where: loads,
  };
  const reason = choose(
    [
      {
        when: equal(column(MAPPING), column('_first')),
        result: text(`${unique.label}: an earlier row has the same`),
      },
    ],
    text(`${unique.label}: a row of an earlier mapping has the same`),
  );
  return {
    kind: 'with',
    steps: [
      { name: '_shared', query: shared },
      { name: '_ranked', query: ranked },
    ],
    result: {
      kind: 'select',
      columns: [...passOn([MAPPING, ROW]), ...columns({ [FATE]: reason })],
      from: { table: { name: '_ranked' } },
      where: call('>', column('_rank'), integer(1)),
    },
  };
}
