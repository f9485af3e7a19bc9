import { once } from 'es-toolkit/function';
import { Failure } from '../../spec/failure.ts';
import { groupsByKey } from '../../spec/group-by.ts';
import type {
  Engine,
  RowBatch,
  RowRequest,
  SourceColumn,
  TableEntry,
  TableSchema,
} from '../engine.ts';
import { type Since, sinceSql } from '../since.ts';
import type { Session } from './session.ts';

export interface SqlTable extends TableEntry {
  /** Its full name, quoted. */
  readonly sql: string;
  /** Its comment, where the database lists that with the table. */
  readonly description?: string;
}

export interface ColumnText {
  readonly sql: string;
  /** For what the server cannot spell as Warren does. */
  readonly tidy?: (text: string) => string;
}

/** What differs from one SQL database to the next. */
export interface Catalog<Table extends SqlTable = SqlTable> {
  tables(): Promise<readonly Table[]>;
  describe(table: Table): Promise<TableSchema>;
  textOf(column: SourceColumn): ColumnText;
  /** The query for `list`, sampled and limited. */
  select(list: string, table: Table, request: RowRequest): string;
  /** For a server that writes CSV itself, from the columns' texts and the query for a list. */
  readCsv?(
    texts: readonly ColumnText[],
    select: (list: string) => string,
  ): AsyncIterable<Uint8Array>;
  /** Counts rows beyond 32 bits. */
  readonly count: string;
  /** Quotes a column, in a database that is known to read `sinceSql`. */
  readonly quoted?: (column: string) => string;
}

interface SqlEngine extends Engine {
  tableSql(table: string): Promise<string>;
}

export function sqlEngine<Table extends SqlTable>(
  session: Session,
  catalog: Catalog<Table>,
): SqlEngine {
  const tables = once(() => catalog.tables());
  const byName = once(async () => groupsByKey(await tables(), ({ name }) => name));

  async function find(name: string): Promise<Table> {
    const table = (await byName()).get(name)?.[0];
    if (!table) throw new Failure(`The table ${name} is not there, or the user may not see it.`);
    return table;
  }

  function conditionOf(since: Since | undefined): string | undefined {
    const { quoted } = catalog;
    return since && quoted && sinceSql(since, ({ name }) => quoted(name));
  }

  async function findRows(name: string, condition: string | undefined): Promise<Table> {
    const table = await find(name);
    if (!condition) return table;
    return { ...table, sql: `(select * from ${table.sql} where ${condition}) chosen` };
  }

  async function count(table: Table): Promise<number> {
    const [row] = await session.rows(catalog.select(catalog.count, table, { columns: [] }));
    return Number(row?.[0]);
  }

  return {
    listTables: async () =>
      (await tables()).map(({ name, isView, bytes, estimatedRows }) => ({
        name,
        isView,
        bytes,
        estimatedRows,
      })),
    tableSql: async (name) => (await find(name)).sql,
    describe: async (name) => catalog.describe(await find(name)),
    countRows: async (name) => count(await find(name)),
    async countBelow(name, since): Promise<number | undefined> {
      const condition = conditionOf(since);
      return condition ? count(await findRows(name, `${condition} is not true`)) : undefined;
    },
    async *readRows(name, request): AsyncGenerator<RowBatch> {
      const texts = request.columns.map((column) => catalog.textOf(column));
      const list = texts.map(({ sql }, index) => `${sql} as c${index}`).join(', ');
      const sample = request.sample && request.sample.fraction < 1 ? request.sample : undefined;
      const table = await findRows(name, conditionOf(request.since));
      const select = (items: string): string =>
        catalog.select(items, table, { ...request, sample });
      if (catalog.readCsv) return yield* catalog.readCsv(texts, select);
      for await (const batch of session.read(select(list))) {
        yield batch.map((row) => Object.values(row).map((value, at) => asText(value, texts[at])));
      }
    },
    close: () => session.close(),
  };
}

function asText(value: unknown, column: ColumnText | undefined): string | null {
  if (value === null || value === undefined) return null;
  const text = String(value instanceof Uint8Array ? value.length : value);
  return column?.tidy ? column.tidy(text) : text;
}
