import type { Statement } from '../../generator/plan/tree/nodes.ts';
import { isInTarget } from '../../generator/plan/tree/tables.ts';
import { columnNamesOf, tablesReadBy } from '../../generator/plan/tree/walk.ts';
import { keyOf } from '../../generator/plan/upkeep/kept-records.ts';
import type { Writing } from '../../generator/plan/upkeep/writing.ts';
import { printJoinIndexes } from '../../generator/sql/print-statement.ts';
import { rowsOf } from '../duckdb-session.ts';
import type { Session } from '../session.ts';
import { definitionsOf } from '../upkeep/earlier-reads.ts';
import { type Link, send, sendStaged } from './exchange.ts';

/** An insert of staged rows alone needs no staged table on the server. */
export function isCopy(statement: Statement): statement is Statement & { kind: 'insert' } {
  const reads = tablesReadBy(statement).filter(({ area }) => area);
  return statement.kind === 'insert' && reads.length > 0 && !reads.some(isInTarget);
}

/** Gives the server the staged tables that the changes which it works out itself read. */
export async function sendAhead(link: Link, { tables, changes }: Writing): Promise<void> {
  const onServer = changes.filter((statement) => !isCopy(statement));
  const staged = tables.flatMap(({ upkeep }) => upkeep?.sent ?? []);
  for (const [key, sent] of new Map(staged.map((each) => [keyOf(each.table), each]))) {
    const reader = onServer.find((statement) => tablesReadBy(statement).map(keyOf).includes(key));
    if (reader) await sendStaged(link, sent, reader);
  }
  for (const index of printJoinIndexes(onServer, link.session.printer)) {
    await link.connection.run(index);
  }
}

/** Runs each change on the server, except that staged rows are copied straight into their table. */
export function copyingChanger(link: Link, writing: Writing): Session['change'] {
  const definitions = definitionsOf(writing);
  return (statement) => {
    if (!isCopy(statement)) return link.session.change(statement);
    const { table, query } = statement;
    const defined = definitions.get(keyOf(table))?.columns ?? [];
    const columns = columnNamesOf(query).flatMap((name) =>
      defined.filter((column) => column.name === name),
    );
    return send(link, rowsOf(query), table, columns);
  };
}
