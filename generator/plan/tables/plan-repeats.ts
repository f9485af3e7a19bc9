import {
  FATE,
  filtered,
  MAPPING,
  PART,
  ROW,
  sameRow,
  stageTable,
  WHICH_ROW,
} from '../staged-rows.ts';
import type { Input, Query, Scalar, Statement, TableName } from '../tree/nodes.ts';
import {
  all,
  call,
  choose,
  column,
  columns,
  equal,
  integer,
  passOn,
  rowNumber,
  text,
} from '../tree/scalars.ts';
import { repeatReason } from './repeat-reasons.ts';

export interface Uniqueness {
  /** What must not repeat, in words. */
  readonly label: string;
  readonly columns: readonly string[];
  /** Whether the rows that one source row gives may have the same. */
  readonly isPerSourceRow: boolean;
  /** Of the rows that do not load, where it is not the usual reason. */
  readonly fate?: string;
  /** Whether a row that has all the values of an earlier one is filtered, since it loses nothing. */
  readonly filtersCopies?: boolean;
  /** In place of equal `columns`: whether the row `a` counts, and has the values of `b`. */
  readonly isSame?: (a: string, b: string) => Scalar;
}

/** A table's rows so far. */
export interface Candidates {
  readonly from: Input;
  readonly names: readonly string[];
  /** Orders rows by what they hold, which is the same in every database. */
  readonly content: (of?: string) => Scalar[];
}

/** Candidates of which some were rejected. `dropped` has those, and `rows` is without them. */
export interface Judged {
  readonly statements: Statement[];
  readonly rows: TableName;
  readonly dropped: TableName;
}

const COPY = '_copy';

/** Of the rows that share a value, one loads. */
export function planRepeats(target: string, candidates: Candidates, unique: Uniqueness): Judged {
  const dropped = stageTable(target, `repeats of ${unique.label}`);
  const rows = stageTable(target, `unique by ${unique.label}`);
  const view: Query = {
    kind: 'select',
    columns: passOn(candidates.names, '_rows'),
    from: { ...candidates.from, as: '_rows' },
    joins: [
      { kind: 'anti', input: { table: dropped, as: '_repeats' }, on: sameRow('_rows', '_repeats') },
    ],
  };
  const comment =
    `Of rows with the same ${unique.label}, the first by mapping and then by its values loads.\n` +
    'The rest are counted in the ledger.';
  return {
    statements: [
      { kind: 'store', table: dropped, query: findRepeats(candidates, unique), comment },
      { kind: 'view', table: rows, query: view },
    ],
    rows,
    dropped,
  };
}

/** Only the few values that occur twice are ranked, which spares sorting the whole table. */
function findRepeats({ from: input, content }: Candidates, unique: Uniqueness): Query {
  const own = (name: string): Scalar => column(name, '_rows');
  const values = unique.columns.map(own);
  const shared: Query = {
    kind: 'select',
    columns: passOn(unique.columns, '_rows'),
    from: { ...input, as: '_rows' },
    groupBy: values,
    having: call('>', call('count'), integer(1)),
  };

  const orderBy = [own(MAPPING), ...content('_rows'), own(ROW), own(PART)];
  const told = [MAPPING, ROW, ...(unique.isPerSourceRow ? [] : [PART])];
  const firsts = told.map((name) => ({
    name: `_first${name}`,
    value: {
      kind: 'window',
      name: 'first_value',
      args: [own(name)],
      partitionBy: values,
      orderBy,
      frame: 'up to this row',
    } as const,
  }));
  const isSame =
    unique.isSame?.('_rows', '_shared') ??
    all(...unique.columns.map((name) => equal(own(name), column(name, '_shared'))));
  const copies = unique.filtersCopies
    ? columns({ [COPY]: copyNumber(values, content('_rows')) })
    : [];
  const ranked: Query = {
    kind: 'select',
    columns: [...passOn(WHICH_ROW, '_rows'), ...firsts, ...copies],
    from: { ...input, as: '_rows' },
    joins: [{ kind: 'inner', input: { table: { name: '_shared' } }, on: isSame }],
  };

  const isFirstIn = (name: string): Scalar => equal(column(name), column(`_first${name}`));
  const copied = {
    when: call('>', column(COPY), integer(0)),
    result: filtered('the row is a copy of another'),
  };
  const reason = choose(
    [
      ...(unique.filtersCopies ? [copied] : []),
      { when: isFirstIn(MAPPING), result: text(repeatReason('same mapping', unique.label)) },
    ],
    text(repeatReason('earlier mapping', unique.label)),
  );
  return {
    kind: 'with',
    steps: [
      { name: '_shared', query: shared },
      { name: '_ranked', query: ranked },
    ],
    result: {
      kind: 'select',
      columns: [
        ...passOn(WHICH_ROW),
        ...columns({ [FATE]: unique.fate ? text(unique.fate) : reason }),
      ],
      from: { table: { name: '_ranked' } },
      where: call('not', all(...told.map(isFirstIn))),
    },
  };
}

/** How many earlier rows have the same content. It ranks, since not every database partitions by a float. */
function copyNumber(partitionBy: readonly Scalar[], content: readonly Scalar[]): Scalar {
  const places = WHICH_ROW.map((name) => column(name, '_rows'));
  const rank: Scalar =
    content.length > 0
      ? { kind: 'window', name: 'rank', args: [], partitionBy, orderBy: content }
      : integer(1);
  return call('minus', rowNumber([...content, ...places], partitionBy), rank);
}
