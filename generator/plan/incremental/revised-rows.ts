import { voidedField } from '../../../spec/incremental/row-identity.ts';
import type { ResolvedMapping } from '../../../spec/mapping/resolve/resolved-mapping.ts';
import { namesOf } from '../../../spec/names/named.ts';
import { groupRepointings } from '../bridges/repoint-groups.ts';
import { MOVED_TO } from '../dimensions/member-tables.ts';
import type {
  ColumnDefinition,
  Join,
  Scalar,
  Select,
  SentTable,
  TableName,
} from '../tree/nodes.ts';
import { hasRows, unionOf } from '../tree/queries.ts';
import { all, call, choose, column, equal, isNotNull, passOn, text } from '../tree/scalars.ts';
import { targetTable } from '../tree/tables.ts';
import { sameKey } from '../upkeep/changes.ts';
import { CAUSE, CAUSES } from './earlier-rows.ts';
import { joined, type KeptTable, OTHER, OWN, rowsOf } from './kept-table.ts';
import { ORIGIN } from './memory.ts';
import { versionRepointings } from './repoint.ts';
import { flagValue } from './row-policies.ts';

interface Revising {
  readonly fields: readonly ColumnDefinition[];
  /** The origins of the rows that this run replaces, and of those that it is to flag. */
  readonly earlier: TableName;
  readonly lost?: TableName;
  readonly afresh: SentTable;
  readonly running: readonly ResolvedMapping[];
}

/** Rows that change although this run has no source row for them. */
export interface Revised {
  /** With their new values, their `CAUSE`, the owner of a flagged one, and their link as it was. */
  readonly table: TableName;
  /** The links that they had, where the link is among what changes. */
  readonly moved?: SentTable;
}

function formerName(name: string): string {
  return `_was ${name}`;
}

export function planRevised(table: KeptTable, revising: Revising): Revised | undefined {
  const { fields, earlier, lost, afresh, running } = revising;
  const { target, link } = table;
  const repointings = [...versionRepointings(table), ...groupRepointings(table, running)];
  const names = namesOf(fields);
  const isSameRow = sameKey(link, OWN, OTHER);
  const having = (role: string, sent: SentTable, join: Join, where?: Scalar): TableName => {
    const query = rowsOf(targetTable(target.name), names, {
      joins: [join],
      where: where ?? hasRows(sent.table),
    });
    return table.ask(role, fields, query, [sent]);
  };
  const flag = lost && voidedField(target);
  const lacksFlag =
    flag && call('is not true', equal(column(flag.name, OWN), flagValue(flag, true)));
  // No row has two moves. For a semi join with more than `=`, DuckDB would group the whole table.
  const found = repointings.map(({ field, moves, matches, note }) => {
    const moved = having(
      `rows with a moved ${field.name}`,
      moves,
      joined('inner', moves.table, matches(OWN, OTHER)),
    );
    note?.({ moved, earlier });
    return moved;
  });
  if (flag) {
    const sent = table.linksOf('lost links', lost);
    found.push(having('lost rows', sent, joined('semi', sent.table, isSameRow), lacksFlag));
  }
  if (found.length === 0) return undefined;

  const distinct: Select = {
    kind: 'select',
    columns: passOn(names, OWN),
    from: { query: unionOf(found.map((rows) => rowsOf(rows, names))), as: OWN },
    distinct: found.length > 1,
  };
  const owner = column(ORIGIN.owner, '_lost');
  const isFlagged = lacksFlag && all(isNotNull(owner), lacksFlag);
  const values = new Map(names.map((name) => [name, column(name, OWN)]));
  const joins = repointings.map(({ field, moves, matches }): Join => {
    const as = `${field.name} move`;
    values.set(field.name, call('coalesce', column(MOVED_TO, as), column(field.name, OWN)));
    return { kind: 'left', input: { table: moves.table, as }, on: matches(OWN, as) };
  });
  if (flag && isFlagged) {
    values.set(
      flag.name,
      choose([{ when: isFlagged, result: flagValue(flag, true) }], column(flag.name, OWN)),
    );
    joins.push({
      kind: 'left',
      input: { table: lost, as: '_lost' },
      on: sameKey(link, OWN, '_lost'),
    });
  }
  const causes = isFlagged ? [{ when: isFlagged, result: text(CAUSES.flagged) }] : [];
  const query: Select = {
    kind: 'select',
    columns: [
      ...[...values].map(([name, value]) => ({ name, value })),
      ...link.map(({ name }) => ({ name: formerName(name), value: column(name, OWN) })),
      { name: CAUSE, value: choose(causes, text(CAUSES.repointed)) },
      { name: ORIGIN.owner, value: flag ? owner : text('none') },
    ],
    from: { query: distinct, as: OWN },
    joins: [...joins, joined('anti', earlier, isSameRow)],
    where: call('not', hasRows(afresh.table)),
  };
  const revised = table.store(
    'revised rows',
    query,
    'The rows that change without their source row.',
  );
  const movesLink = repointings.some(({ field }) => namesOf(link).includes(field.name));
  return { table: revised, moved: movesLink ? formerLinks(table, revised) : undefined };
}

/** Whether `revised` is what has become of the row, or the origin, `before`. */
export function wasRow({ link }: KeptTable, revised: string, before: string): Scalar {
  return all(
    ...link.map(({ name }) => equal(column(formerName(name), revised), column(name, before))),
  );
}

function formerLinks(table: KeptTable, revised: TableName): SentTable {
  const columns = table.link.map(({ name }) => ({ name, value: column(formerName(name)) }));
  const query: Select = { kind: 'select', columns, from: { table: revised } };
  return { table: table.view('former links', query), columns: table.link };
}
