import { DUCKDB } from '../../engines/dialects/duckdb/duckdb-dialect.ts';
import type { DuckDb } from '../../engines/duckdb/duckdb.ts';
import type { Query, Statement, TableName } from '../../generator/plan/tree/nodes.ts';
import { tablesOf } from '../../generator/plan/tree/walk.ts';
import { printQuery } from '../../generator/sql/print-query.ts';
import { printCommands } from '../../generator/sql/print-statement.ts';
import { type Printer, printTableName } from '../../generator/sql/printer.ts';
import { numberedByWindow } from '../../generator/sql/storing-numbered.ts';
import type { StatementQueue } from '../statement-queue.ts';

/** The number of the case that a row belongs to, from 0. */
export const CASE = '_case';

/** The names have no schema, so that a `with` step can stand in for a table. */
const PRINTER: Printer = {
  dialect: DUCKDB,
  areas: {
    source: { schema: [], prefix: 'source: ' },
    vocabulary: { schema: [], prefix: 'vocabulary: ' },
    stage: { schema: [], prefix: 'stage: ' },
    records: { schema: [], prefix: 'records: ' },
    target: { schema: [], prefix: 'target: ' },
  },
};

export function caseTableSql(table: TableName): string {
  return printTableName(table, PRINTER);
}

/**
 * Runs a plan for many cases at once, as if each had a database to itself. Every table that depends
 * on the source has a further column for the case. Each query is left as it is, but becomes a
 * lateral subquery that sees one case's rows, and DuckDB turns that into one pass over all cases.
 */
export class SideBySide {
  readonly #queue: StatementQueue<DuckDb>;
  readonly #count: number;
  readonly #perCase = new Set<string>();

  constructor(queue: StatementQueue<DuckDb>, count: number) {
    this.#queue = queue;
    this.#count = count;
  }

  /** `query` selects `CASE`, and then the table's columns. */
  store(table: TableName, query: string, reads: readonly string[] = []): void {
    const writes = caseTableSql(table);
    this.#perCase.add(writes);
    this.#queue.add({ reads, writes }, (db) =>
      db.run(`create or replace table ${writes} as ${query}`),
    );
  }

  /** `shape` makes the final query from the one that gives every case's rows. */
  read<Row>(query: Query, shape: (rows: string) => string, use: (rows: Row[]) => void): void {
    const sql = shape(this.#forEachCase(query));
    this.#queue.add({ reads: tablesReadBy(query) }, async (db) => use(await db.query<Row>(sql)));
  }

  run(planned: Statement): void {
    // Numbering by position would count through all cases.
    const statement = numberedByWindow(planned);
    switch (statement.kind) {
      case 'create-table': {
        this.#perCase.add(caseTableSql(statement.table));
        const columns = [{ name: CASE, type: { kind: 'bigint' } } as const, ...statement.columns];
        this.#runAsItIs({ ...statement, columns });
        break;
      }
      case 'store':
      case 'view': {
        const { table, query } = statement;
        const reads = tablesReadBy(query);
        if (reads.some((name) => this.#perCase.has(name))) {
          this.store(table, this.#forEachCase(query), reads);
        } else this.#runAsItIs({ ...statement, kind: 'store' }, reads);
        break;
      }
      case 'insert': {
        const writes = caseTableSql(statement.table);
        const sql = `insert into ${writes} by name ${this.#forEachCase(statement.query)}`;
        this.#queue.add({ reads: tablesReadBy(statement.query), writes }, (db) => db.run(sql));
        break;
      }
      // A few rows need no room made for them, and no index.
      case 'create-area':
      case 'drop-area':
      case 'drop-table':
      case 'drop-view':
      case 'index':
      case 'primary-key':
      case 'foreign-key':
        break;
      default:
        throw new Error(`A statement of the kind ${statement.kind} cannot run side by side.`);
    }
  }

  /** The query's rows for every case, with `CASE` before its columns. */
  #forEachCase(query: Query): string {
    const steps = tablesReadBy(query)
      .filter((name) => this.#perCase.has(name))
      .map(
        (name) => `${name} as not materialized (
          select * exclude (${CASE}) from memory.main.${name} as _all
          where _all.${CASE} = _cases.${CASE})`,
      );
    return `
      select * from range(${this.#count}) as _cases (${CASE}), lateral (
        ${steps.length > 0 ? `with ${steps.join(', ')}` : ''}
        select * from (\n${printQuery(query, PRINTER)}\n)
      )`;
  }

  #runAsItIs(statement: Statement & { table: TableName }, reads: readonly string[] = []): void {
    const sql = printCommands(statement, PRINTER).join(';\n');
    this.#queue.add({ reads, writes: caseTableSql(statement.table) }, (db) => db.run(sql));
  }
}

function tablesReadBy(query: Query): string[] {
  return [...new Set(tablesOf(query).flatMap((table) => (table.area ? caseTableSql(table) : [])))];
}
