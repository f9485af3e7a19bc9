import { namesOf } from '../../../spec/names/named.ts';
import { FATE, KEY, sameRow, WHICH_ROW } from '../staged-rows.ts';
import { grainOf } from '../tables/declared-uniqueness.ts';
import type { Candidates, Uniqueness } from '../tables/plan-repeats.ts';
import { grainReason, repeatReason } from '../tables/repeat-reasons.ts';
import type {
  ColumnDefinition,
  Input,
  Scalar,
  Select,
  SentTable,
  TableName,
} from '../tree/nodes.ts';
import { hasRows, unionOf } from '../tree/queries.ts';
import { all, call, column, equal, NEVER, passOn, text } from '../tree/scalars.ts';
import { sameKey } from '../upkeep/changes.ts';
import { type Earlier, storeEarlier } from './earlier-rows.ts';
import { joined, type KeptTable, OTHER, OWN, rowsOf } from './kept-table.ts';
import { ORIGIN } from './memory.ts';
import { planNamesakes, rowKeyOf } from './namesakes.ts';

export interface Rivals {
  /** The candidates that repeat a row which stays, each with its fate. */
  readonly dropped: TableName;
  /** The others. */
  readonly rows: TableName;
  /** The origins of the rows that this run replaces. */
  readonly earlier: TableName;
  /** Those rows, as the table has them. */
  readonly before: TableName;
}

/** Kept rows that candidates must not repeat. */
interface Rival {
  readonly rows: TableName;
  readonly names: readonly string[];
  /** Whether the candidate `OWN` repeats the row `OTHER`. */
  readonly on: Scalar;
  readonly fate: string;
}

/** What must not repeat among a run's rows must not repeat a row that the table keeps. */
export function planRivals(
  table: KeptTable,
  fields: readonly ColumnDefinition[],
  candidates: Candidates,
  uniques: readonly Uniqueness[],
  { origins, afresh }: Earlier,
): Rivals {
  const from: Input = { ...candidates.from, as: OWN };
  const isLater = call('not', hasRows(afresh.table));
  const keys = candidates.names.includes(KEY) ? planNamesakes(table, from, isLater) : undefined;
  const earlier = storeEarlier(table, [...origins, ...(keys?.moved(origins) ?? [])]);
  const isSameRow = sameKey(table.link, OWN, OTHER);
  // It needs no candidates, so a server answers it while the dimensions are built.
  const before = askEarlierRows(table, fields, earlier, afresh);

  const asking = { table, fields, earlier, candidates: { from, where: isLater } };
  const rivals = uniques
    .filter((unique) => !unique.columns.includes(KEY))
    .map((unique) => askRival(asking, unique));
  if (keys) {
    rivals.push({
      rows: keys.table,
      names: [ORIGIN.key, ORIGIN.unit],
      on: equal(column(KEY, OWN), rowKeyOf(OTHER)),
      fate: repeatReason('other mapping', 'key'),
    });
  }

  const clashes = rivals.map((rival): Select => {
    const staying = rowsOf(rival.rows, rival.names, {
      joins: [joined('anti', earlier, isSameRow)],
    });
    return {
      ...fated(from, rival.fate),
      joins: [{ kind: 'semi', input: { query: staying, as: OTHER }, on: rival.on }],
      where: isLater,
    };
  });
  const dropped = storeClashes(table, from, clashes);
  const rows = table.view('unique among kept rows', {
    kind: 'select',
    columns: passOn(candidates.names, OWN),
    from,
    joins: [joined('anti', dropped, sameRow(OWN, OTHER))],
  });
  return { dropped, rows, earlier, before };
}

function askEarlierRows(
  table: KeptTable,
  fields: readonly ColumnDefinition[],
  earlier: TableName,
  afresh: SentTable,
): TableName {
  const isAfresh = hasRows(afresh.table);
  const links = table.linksOf('links', earlier);
  // For a semi join, PostgreSQL would hash the links, and lose the order that they are sent in.
  const joins = [joined('inner', links.table, sameKey(table.link, OWN, OTHER))];
  const parts = [
    table.keptRows(fields, { joins, where: call('not', isAfresh) }),
    table.keptRows(fields, { where: isAfresh }),
  ];
  return table.ask('earlier rows', fields, unionOf(parts), [links, afresh]);
}

interface Asking {
  readonly table: KeptTable;
  readonly fields: readonly ColumnDefinition[];
  readonly earlier: TableName;
  readonly candidates: Pick<Select, 'from' | 'where'>;
}

/** The kept rows that agree with a candidate in what must be unique. */
function askRival({ table, fields, earlier, candidates }: Asking, unique: Uniqueness): Rival {
  const names = namesOf(fields);
  const fate = unique.fate ?? repeatReason('earlier run', unique.label);
  const given: Select = { kind: 'select', columns: passOn(unique.columns, OWN), ...candidates };
  const ask = (role: string, question: SentTable, on: Scalar): TableName => {
    const query = table.keptRows(fields, { joins: [joined('semi', question.table, on)] });
    return table.ask(role, fields, query, [question]);
  };

  if (isLink(table, unique)) {
    const on = sameKey(table.link, OWN, OTHER);
    const unseen = table.view('new links', { ...given, joins: [joined('anti', earlier, on)] });
    const rows = ask('taken links', { table: unseen, columns: table.link }, on);
    return { rows, names, on, fate };
  }
  const question: SentTable = {
    table: table.view(`asked by ${unique.label}`, given),
    columns: fields.filter(({ name }) => unique.columns.includes(name)),
  };
  const isSame = unique.isSame ?? ((a, b) => sameKey(question.columns, a, b));
  const rows = ask(`alike in ${unique.label}`, question, isSame(OWN, OTHER));
  return { rows, names, on: all(isSame(OWN, OTHER), isSame(OTHER, OWN)), fate };
}

function fated(from: Input, fate: string): Select {
  return {
    kind: 'select',
    columns: [...passOn(WHICH_ROW, OWN), { name: FATE, value: text(fate) }],
    from,
  };
}

/** A row that repeats several has one fate. */
function storeClashes(table: KeptTable, from: Input, clashes: readonly Select[]): TableName {
  const none = { ...fated(from, 'none'), where: NEVER };
  const query: Select = {
    kind: 'select',
    columns: [...passOn(WHICH_ROW), { name: FATE, value: call('min', column(FATE)) }],
    from: { query: unionOf(clashes.length > 0 ? clashes : [none]), as: '_clashes' },
    groupBy: WHICH_ROW.map((name) => column(name)),
  };
  const comment = 'A row that repeats one which the table keeps is rejected.';
  return table.store('repeats of kept rows', query, comment);
}

function isLink({ link }: KeptTable, { columns }: Pick<Uniqueness, 'columns'>): boolean {
  return columns.join() === namesOf(link).join();
}

/** Where a row is found by its grain, not even a voided one may repeat it. */
export function withLinkUnique(table: KeptTable, uniques: readonly Uniqueness[]): Uniqueness[] {
  const own = uniques.find((unique) => isLink(table, unique));
  if (!own || !isLink(table, { columns: namesOf(grainOf(table.target)) })) return [...uniques];
  const plain = { ...own, isSame: undefined, fate: own.fate ?? grainReason(table.target) };
  return [...uniques.filter((unique) => !isLink(table, unique)), plain];
}
