import { randomUUID } from 'node:crypto';
import { createReadStream } from 'node:fs';
import { rm } from 'node:fs/promises';
import { join } from 'node:path';
import { LimitFailure } from '../../spec/limits/limit-failure.ts';
import { LIMITS } from '../../spec/limits/limits.ts';
import type { DelimitedFile } from '../delimited/list-files.ts';
import { columnAt } from '../delimited/read-csv-sql.ts';
import { quoteLiteral } from '../dialects/quote.ts';
import { type DuckDb, openDuckDb } from '../duckdb/duckdb.ts';
import { isLongCell } from '../duckdb/long-cell.ts';
import type { RowBatch, RowRequest, TableSchema } from '../engine.ts';
import { type Since, sinceSql } from '../since.ts';
import { type TextColumn, textColumns } from './duckdb-columns.ts';
import type { FileReader, FileTable } from './file-reader.ts';
import { pickColumns } from './pick-rows.ts';

/** A table of a format that DuckDB reads itself. */
export interface DuckDbTable extends Pick<FileTable, 'name' | 'isView' | 'estimatedRows'> {
  /** Makes the table readable in `db`, and returns the SQL for a `from`. */
  from(db: DuckDb): Promise<string>;
  /** Without it, a column has a type only if it is binary, as in other files. */
  describe?(columns: readonly TextColumn[]): TableSchema;
}

/** The parts of a reader that Parquet and DuckDB files share. */
export function duckDbReader(
  listTables: (db: DuckDb, file: DelimitedFile) => Promise<DuckDbTable[]>,
): Pick<FileReader, 'open' | 'hasRelations' | 'close'> {
  let opening: ReturnType<typeof openDuckDb> | undefined;
  return {
    hasRelations: true,
    async open(file): Promise<FileTable[]> {
      opening ??= openDuckDb();
      const { db } = await opening;
      return (await listTables(db, file)).map((table) => fileTable(db, table));
    },
    close: async () => (await opening)?.close(),
  };
}

function fileTable(own: DuckDb, table: DuckDbTable): FileTable {
  let found: Promise<TextColumn[]> | undefined;
  const columns = (): Promise<TextColumn[]> => {
    found ??= table.from(own).then((from) => textColumns(own, from));
    return found;
  };
  async function select(db: DuckDb, chosen: readonly TextColumn[]): Promise<string> {
    const texts = chosen.map(({ sql }, at) => `${sql} as ${columnAt(at)}`);
    return `select ${texts.join(', ')} from ${await table.from(db)} as source`;
  }

  async function conditionOf(since: Since): Promise<string | undefined> {
    const all = await columns();
    return sinceSql(since, ({ name }) => all.find((each) => each.name === name)?.value ?? 'null');
  }

  async function* readRows(request: RowRequest): AsyncGenerator<RowBatch> {
    const { sample, limit } = request;
    const path = join(own.folder, randomUUID());
    const clauses = [
      await select(own, pickColumns(await columns(), request)),
      sample && `using sample ${100 * sample.fraction} percent (bernoulli, ${sample.seed})`,
      limit !== undefined && `limit ${limit}`,
    ];
    const query = clauses.filter(Boolean).join(' ');
    try {
      await own.run(`copy (${query}) to ${quoteLiteral(path)} (format csv, header false)`);
      yield* createReadStream(path);
    } catch (error) {
      throw isLongCell(error) ? new LimitFailure(LIMITS.duckDbCell) : error;
    } finally {
      await rm(path, { force: true });
    }
  }

  return {
    ...table,
    describe: async () => (table.describe ?? describeFile)(await columns()),
    countRows: async () => countRows(own, await table.from(own)),
    readRows,
    async countBelow(since): Promise<number | undefined> {
      const condition = await conditionOf(since);
      if (!condition) return undefined;
      return countRows(own, `${await table.from(own)} as source where ${condition} is not true`);
    },
    async relation(db, since): Promise<string> {
      const condition = since && (await conditionOf(since));
      return `(${await select(db, await columns())}${condition ? ` where ${condition}` : ''})`;
    },
  };
}

export async function countRows(db: DuckDb, from: string): Promise<number> {
  const [row] = await db.query<{ count: number }>(`select count(*) as count from ${from}`);
  return row?.count ?? 0;
}

function describeFile(columns: readonly TextColumn[]): TableSchema {
  return {
    columns: columns.map(({ name, type, isBinary }) =>
      isBinary ? { name, type, isBinary } : { name },
    ),
  };
}
