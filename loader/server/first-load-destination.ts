import type { Dialect } from '../../engines/dialects/dialect.ts';
import { quoteIdentifier } from '../../engines/dialects/quote.ts';
import type { DuckDb } from '../../engines/duckdb/duckdb.ts';
import type { NewColumn, SqlWriter } from '../../engines/table-writer.ts';
import type { Plan } from '../../generator/plan/plan.ts';
import { createTables } from '../../generator/plan/publishing/plan-publishing.ts';
import { RECORD_NAMES, recordColumns, stagedColumns } from '../../generator/plan/records.ts';
import type { ColumnDefinition, Statement, TableName } from '../../generator/plan/tree/nodes.ts';
import { recordsOf, recordTable } from '../../generator/plan/upkeep/kept-records.ts';
import { needsShapes, SHAPES } from '../../generator/plan/upkeep/shapes.ts';
import { printCommands } from '../../generator/sql/print-statement.ts';
import { Failure } from '../../spec/failure.ts';
import { AUDIT_RECORDS } from '../audit/run-record.ts';
import type { Destination, OpenTarget } from '../destination.ts';
import { attachStandIn, querySql, tableSql } from '../duckdb-session.ts';
import { DROP_FAILED_REJECTS, FAILED_REJECTS, STAGED_REJECTS } from '../failed-rejects.ts';
import { embeddedWorkplace } from '../workplace.ts';
import { areasIn, PREFIXES } from './server-session.ts';

interface WritableServer {
  /** For messages. It holds no password. */
  readonly shown: string;
  readonly dialect: Dialect;
  /** What to do in place of a second load. */
  readonly remedy: string;
  connect(): Promise<SqlWriter>;
}

const USUAL_RECORDS = [
  ...RECORD_NAMES.map((name) => ({ name, columns: recordColumns(name) })),
  ...AUDIT_RECORDS,
];
const BATCH_ROWS = 5000;
const LOCK = `${PREFIXES.records}lock`;

/**
 * A database in which Warren makes new tables, and replaces none. They are filled under other
 * names, and renamed once all are whole.
 */
export function firstLoadDestination(server: WritableServer, plan: Plan): Destination {
  const { shown, dialect, remedy } = server;
  const finalNames = [
    ...plan.tables.map(({ name }) => name),
    ...[...USUAL_RECORDS, ...(needsShapes(plan) ? [SHAPES] : []), ...recordsOf(plan.tables)].map(
      ({ name }) => PREFIXES.records + name,
    ),
  ];
  const inTarget = (name: string): TableName => ({ area: 'target', name });
  let writer: SqlWriter | undefined;
  /** The tables to drop at the end, the lock last. */
  const scratch: TableName[] = [];

  async function run(statements: readonly Statement[]): Promise<void> {
    const printer = { dialect, areas: areasIn(writer?.schema ?? '') };
    for (const statement of statements) {
      for (const command of printCommands(statement, printer)) await writer?.run(command);
    }
  }

  async function open(db: DuckDb): Promise<OpenTarget> {
    const own = await server.connect();
    writer = own;
    const has = (name: string): Promise<boolean> => own.hasTable(dialect.folded(name));
    if (await has(LOCK)) {
      throw new Failure(
        `${shown} is in use by another run, or one was killed. If none is running, drop ${LOCK}.`,
      );
    }
    // Of two runs that get here at once, one fails to create it.
    await own.createTable(dialect.folded(LOCK), [
      { name: 'run', kind: 'integer', length: 1, scale: 0 },
    ]);
    scratch.push(inTarget(LOCK));
    for (const name of finalNames) {
      if (!(await has(name))) continue;
      throw new Failure(
        `${shown} already has a table ${name}, and Warren replaces none there. ${remedy}`,
      );
    }

    await attachStandIn(db);
    const workplace = await embeddedWorkplace(db);
    const { session } = workplace;
    await session.run(plan.prepare);

    const fill = async (
      name: string,
      columns: readonly ColumnDefinition[],
      query: string,
    ): Promise<void> => {
      const plain = columns.map((column) => ({ ...column, partitions: false }));
      await run([
        { kind: 'create-table', table: inTarget(name), columns: plain, ifExists: 'replace' },
      ]);
      const described = columns.map((column) => newColumn(column, dialect));
      for await (const rows of batches(db, query, columns)) {
        await own.insertRows(dialect.folded(name), described, rows);
      }
    };
    const fillNext: typeof fill = (name, columns, query) => {
      scratch.unshift(inTarget(PREFIXES.next + name));
      return fill(PREFIXES.next + name, columns, query);
    };
    return {
      workplace,
      holds: async () => false,
      kept: async () => undefined,
      held: { rows: session.rows, fieldsOf: async () => undefined, hasRows: async () => false },
      auditing: (work) => work(session),
      async publish({ tables, records, reshape, changes, keys, views }, journal): Promise<void> {
        await session.run([...createTables(tables), ...reshape]);
        await journal.follow(changes, session.change);
        for (const { name, columns } of tables) {
          const all = `from ${tableSql(inTarget(name))}`;
          await journal.timed(name, () => fillNext(name, columns, all));
        }
        await session.run(journal.closing());
        for (const record of [...USUAL_RECORDS, ...records]) {
          const all = `from ${tableSql(recordTable(record))}`;
          await fillNext(PREFIXES.records + record.name, record.columns, all);
        }
        const renames = finalNames.map(
          (to): Statement => ({ kind: 'rename-table', table: inTarget(PREFIXES.next + to), to }),
        );
        await run([...renames, ...keys, ...views, DROP_FAILED_REJECTS]);
      },
      keepRejects: () =>
        fill(
          PREFIXES.records + FAILED_REJECTS.name,
          stagedColumns('rejects'),
          querySql(STAGED_REJECTS),
        ),
      placeOf: (record) => `the table ${PREFIXES.records}${record}`,
    };
  }

  async function close(): Promise<void> {
    const drops = scratch.splice(0).map((table): Statement => ({ kind: 'drop-table', table }));
    await run(drops).catch(() => {});
    await writer?.close();
  }
  return { shown, files: [], open, close, stop: close };
}

/** A writer needs to know no more than how a column's text is to be read. */
function newColumn({ name, type: { kind } }: ColumnDefinition, dialect: Dialect): NewColumn {
  const isDate = kind === 'date' || kind === 'datetime';
  return { name: dialect.folded(name), kind: isDate ? kind : 'text', length: 1, scale: 0 };
}

async function* batches(
  db: DuckDb,
  query: string,
  columns: readonly ColumnDefinition[],
): AsyncGenerator<(string | null)[][]> {
  const texts = columns.map(({ name, type }, at) => {
    const value = quoteIdentifier(name) + (type.kind === 'boolean' ? '::integer' : '');
    return `${value}::varchar as c${at}`;
  });
  await db.run(`create or replace table outgoing as select ${texts.join(', ')} from (${query})`);
  for (let start = 0; ; start += BATCH_ROWS) {
    const rows = await db.query<Record<string, string | null>>(
      `from outgoing where rowid >= ${start} and rowid < ${start + BATCH_ROWS}`,
    );
    if (rows.length === 0) return;
    yield rows.map(Object.values);
  }
}
