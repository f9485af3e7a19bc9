import { randomUUID } from 'node:crypto';
import { createReadStream } from 'node:fs';
import { rm } from 'node:fs/promises';
import { join } from 'node:path';
import { once } from 'es-toolkit/function';
import { LimitFailure } from '../../spec/limits/limit-failure.ts';
import { LIMITS } from '../../spec/limits/limits.ts';
import { columnAt } from '../delimited/read-csv-sql.ts';
import { quoteLiteral } from '../dialects/quote.ts';
import { countRows } from '../duckdb/count-rows.ts';
import { type DuckDb, openDuckDb } from '../duckdb/duckdb.ts';
import { isLongCell } from '../duckdb/long-cell.ts';
import type { RowBatch, RowRequest, TableSchema } from '../engine.ts';
import { type Since, sinceSql } from '../since.ts';
import { type TextColumn, textColumns } from './duckdb-columns.ts';
import type { FileReader, FileTable, Relation } from './file-reader.ts';
import type { DataFile } from './list-files.ts';
import { pickColumns } from './pick-rows.ts';

/** A table of a format that DuckDB reads itself. */
export interface DuckDbTable extends Pick<FileTable, 'name' | 'isView' | 'estimatedRows'> {
  /** Makes the table readable in `db`. */
  from(db: DuckDb): Promise<Relation>;
  /** Without it, a column has a type only if it is binary, as in other files. */
  describe?(columns: readonly TextColumn[]): TableSchema;
}

/** The parts of a reader that Parquet and DuckDB files share. */
export function duckDbReader(
  listTables: (db: DuckDb, file: DataFile) => Promise<DuckDbTable[]>,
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
  async function reading<Result>(use: (from: string) => Promise<Result>): Promise<Result> {
    const { sql, release } = await table.from(own);
    return use(sql).finally(release);
  }
  const columns = once(() => reading((from) => textColumns(own, from)));

  async function conditionOf(since: Since): Promise<string | undefined> {
    const all = await columns();
    return sinceSql(since, ({ name }) => all.find((each) => each.name === name)?.value ?? 'null');
  }

  async function* readRows(request: RowRequest): AsyncGenerator<RowBatch> {
    const { sample, limit } = request;
    const path = join(own.folder, randomUUID());
    const chosen = pickColumns(await columns(), request);
    const clauses = [
      sample && `using sample ${100 * sample.fraction} percent (bernoulli, ${sample.seed})`,
      limit !== undefined && `limit ${limit}`,
    ].filter(Boolean);
    try {
      await reading((from) =>
        own.run(`copy (${select(chosen, from)} ${clauses.join(' ')})
          to ${quoteLiteral(path)} (format csv, header false)`),
      );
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
    countRows: () => reading((from) => countRows(own, from)),
    readRows,
    async countBelow(since): Promise<number | undefined> {
      const condition = await conditionOf(since);
      if (!condition) return undefined;
      return reading((from) => countRows(own, `${from} as source where ${condition} is not true`));
    },
    async relation(db, since): Promise<Relation> {
      const condition = since && (await conditionOf(since));
      const where = condition ? ` where ${condition}` : '';
      const all = await columns();
      const { sql, release } = await table.from(db);
      return { sql: `(${select(all, sql)}${where})`, release };
    },
  };
}

function select(columns: readonly TextColumn[], from: string): string {
  const texts = columns.map(({ sql }, at) => `${sql} as ${columnAt(at)}`);
  return `select ${texts.join(', ')} from ${from} as source`;
}

function describeFile(columns: readonly TextColumn[]): TableSchema {
  return {
    columns: columns.map(({ name, type, isBinary }) =>
      isBinary ? { name, type, isBinary } : { name },
    ),
  };
}
