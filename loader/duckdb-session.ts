import { availableParallelism } from 'node:os';
import { pathLiteral } from '../engines/delimited/read-csv-sql.ts';
import { DUCKDB } from '../engines/dialects/duckdb/duckdb-dialect.ts';
import { quoteLiteral } from '../engines/dialects/quote.ts';
import type { DuckDb, Frugally } from '../engines/duckdb/duckdb.ts';
import { withSortedRows } from '../engines/duckdb/sort-in-slices.ts';
import type { Rows } from '../engines/duckdb/write-csv.ts';
import { refusedSql } from '../engines/sql/failures.ts';
import type { Query, Scalar, Select, Statement, TableName } from '../generator/plan/tree/nodes.ts';
import { passOn } from '../generator/plan/tree/scalars.ts';
import { printQuery, printWhere } from '../generator/sql/print-query.ts';
import { printCommands } from '../generator/sql/print-statement.ts';
import { IN_ONE_DATABASE, type Printer, printTableName } from '../generator/sql/printer.ts';
import { numberedByPosition } from '../generator/sql/storing-numbered.ts';
import { sortingOf } from './duckdb-sorting.ts';
import type { Session } from './session.ts';

/** The name under which a destination attaches its database. */
export const TARGET_DATABASE = '_target';

/** Node.js has four threads for the calls that wait on DuckDB. */
const MOST_CONNECTIONS = 4;

/** Source rows and staged rows never touch the target's file. */
const PRINTER: Printer = {
  dialect: DUCKDB,
  areas: {
    source: { schema: ['memory', '_warren_source'] },
    vocabulary: { schema: ['memory', '_warren_vocabulary'] },
    stage: { schema: ['memory', '_warren_stage'] },
    records: { schema: [TARGET_DATABASE, '_warren'] },
    target: { schema: [TARGET_DATABASE, 'main'] },
  },
};

export function tableSql(table: TableName): string {
  return printTableName(table, PRINTER);
}

export function conditionSql(condition: Scalar): string {
  return printWhere(condition, PRINTER);
}

export function querySql(query: Query): string {
  return printQuery(query, PRINTER);
}

export function rowsOf(query: Query): Rows {
  return { sql: querySql(query), sorting: () => sortingOf(query, querySql) };
}

/** Whoever opens the file knows it by another name, so the view names its tables without one. */
export function lastingViewSql({ table, query }: { table: TableName; query: Select }): string {
  const inFile = { dialect: DUCKDB, areas: IN_ONE_DATABASE };
  const rows = printQuery({ ...query, orderBy: query.limit ? query.orderBy : undefined }, inFile);
  const { lastingView, view } = DUCKDB.commands;
  return (lastingView ?? view)(tableSql(table), rows).join(';\n');
}

export async function duckDbSession(db: DuckDb): Promise<Session> {
  async function change(statement: Statement): Promise<number> {
    let rows = 0;
    for (const plain of 'numberedAs' in statement ? numberedByPosition(statement) : [statement]) {
      for (const sql of printCommands(plain, PRINTER)) {
        rows += await db.run(sql, sortingInSlices(plain, sql)).catch(explained);
      }
    }
    return rows;
  }
  const session: Session = {
    printer: PRINTER,
    async run(statements): Promise<void> {
      for (const statement of statements) await change(statement);
    },
    change,
    rows: (query) => db.query(querySql(query)),
  };
  // Only a scan asks how far a statement is, and keeping track costs time.
  await db.run(['set enable_progress_bar = false', ...DUCKDB.preamble].join(';\n'));
  await session.run([
    { kind: 'create-area', area: 'source' },
    { kind: 'create-area', area: 'vocabulary' },
  ]);
  return session;
}

/** `sql` is the one command that DuckDB has for a `store` or an `insert`. */
function sortingInSlices(statement: Statement, sql: string): Frugally | undefined {
  if (statement.kind !== 'store' && statement.kind !== 'insert') return undefined;
  return (db, bytes) => {
    const sorting = sortingOf(statement.query, querySql);
    if (!sorting) return db.run(sql);
    return withSortedRows(db, sorting, bytes, (sorted) => {
      const from = { foreign: `(${sorted})`, as: '_sorted' };
      const query: Select = { kind: 'select', columns: passOn(sorting.columns), from };
      return db.run(printCommands({ ...statement, query }, PRINTER).join(';\n'));
    });
  };
}

/** For a target that is no DuckDB file: a stand-in, for copies of its tables and records. */
export async function attachStandIn(db: DuckDb): Promise<void> {
  await db.run(`attach ':memory:' as ${TARGET_DATABASE}`);
}

/** With `db` itself, one for each core. They must be made before `lockDown`. */
export async function furtherConnections(db: DuckDb): Promise<DuckDb[]> {
  const length = Math.min(availableParallelism(), MOST_CONNECTIONS) - 1;
  return Promise.all(Array.from({ length }, () => db.connect()));
}

/** From here on, DuckDB reaches no file outside these folders, and its settings are fixed. */
export async function lockDown(db: DuckDb, folders: readonly string[]): Promise<void> {
  // DuckDB checks the path of a file to read as it is written, with its escapes.
  const allowed = [db.folder, ...folders].flatMap((each) => [
    quoteLiteral(each),
    pathLiteral(each),
  ]);
  await db.run(`
    set allowed_directories = [${allowed.join(', ')}];
    set enable_external_access = false;
    set lock_configuration = true`);
}

function explained(error: unknown): never {
  const words = /^(?:Parser|Binder|Catalog) Error: (.*)/.exec(
    error instanceof Error ? error.message : '',
  );
  throw words?.[1] ? refusedSql(words[1]) : error;
}
