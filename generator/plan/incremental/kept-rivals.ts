import { namesOf } from '../../../spec/names/named.ts';
import { FATE, KEY, MAPPING, PART, ROW, sameRow } from '../staged-rows.ts';
import { grainOf, grainReason } from '../tables/declared-uniqueness.ts';
import type { Candidates, Uniqueness } from '../tables/plan-repeats.ts';
import type {
  ColumnDefinition,
  Input,
  Scalar,
  Select,
  SentTable,
  TableName,
} from '../tree/nodes.ts';
import { hasRows, unionOf } from '../tree/queries.ts';
import { all, call, column, equal, integer, passOn, text } from '../tree/scalars.ts';
import { targetTable } from '../tree/tables.ts';
import { sameKey } from '../upkeep/changes.ts';
import { type Earlier, storeEarlier } from './earlier-rows.ts';
import { joined, type KeptTable, OTHER, OWN, rowsOf } from './kept-table.ts';
import { ORIGIN } from './memory.ts';
import { planNamesakes, rowKeyOf } from './namesakes.ts';

const WHICH_ROW = [MAPPING, ROW, PART];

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
  const isAfresh = hasRows(afresh.table);
  const isLater = call('not', isAfresh);
  const keys = candidates.names.includes(KEY) ? planNamesakes(table, from, isLater) : undefined;
  const earlier = storeEarlier(table, [...origins, ...(keys?.moved(origins) ?? [])]);
  const isSameRow = sameKey(table.link, OWN, OTHER);
  const names = namesOf(fields);
  const given = (columns: readonly string[]): Select => ({
    kind: 'select',
    columns: passOn(columns, OWN),
    from,
    where: isLater,
  });

  // It needs no candidates, so a server answers it while the dimensions are built.
  const sent = table.linksOf('links', earlier);
  const kept = (more: Partial<Select>): Select =>
    rowsOf(targetTable(table.target.name), names, more);
  const asked = [
    kept({ joins: [joined('semi', sent.table, isSameRow)], where: isLater }),
    kept({ where: isAfresh }),
  ];
  const before = table.ask('earlier rows', fields, unionOf(asked), [sent, afresh]);

  const rivals = uniques
    .filter((unique) => !unique.columns.includes(KEY))
    .map((unique): Rival => {
      const fate = unique.fate ?? `${unique.label}: a row that the table keeps has the same`;
      if (isLink(table, unique)) {
        const unseen = { ...given(unique.columns), joins: [joined('anti', earlier, isSameRow)] };
        const links = { table: table.view('new links', unseen), columns: table.link };
        const taken = kept({ joins: [joined('semi', links.table, isSameRow)] });
        return {
          rows: table.ask('taken links', fields, taken, [links]),
          names,
          on: isSameRow,
          fate,
        };
      }
      const question: SentTable = {
        table: table.view(`asked by ${unique.label}`, given(unique.columns)),
        columns: fields.filter(({ name }) => unique.columns.includes(name)),
      };
      const isSame = unique.isSame ?? ((a, b) => sameKey(question.columns, a, b));
      const alike = kept({ joins: [joined('semi', question.table, isSame(OWN, OTHER))] });
      const rows = table.ask(`alike in ${unique.label}`, fields, alike, [question]);
      return { rows, names, on: all(isSame(OWN, OTHER), isSame(OTHER, OWN)), fate };
    });
  if (keys) {
    const [on, fate] = [
      equal(column(KEY, OWN), rowKeyOf(OTHER)),
      'key: a row of another mapping has the same',
    ];
    rivals.push({ rows: keys.table, names: [ORIGIN.key, ORIGIN.unit], on, fate });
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

function fated(from: Input, fate: string): Select {
  return {
    kind: 'select',
    columns: [...passOn(WHICH_ROW, OWN), { name: FATE, value: text(fate) }],
    from,
  };
}

/** A row that repeats several has one fate. */
function storeClashes(table: KeptTable, from: Input, clashes: readonly Select[]): TableName {
  const none = { ...fated(from, 'none'), where: equal(integer(0), integer(1)) };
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
