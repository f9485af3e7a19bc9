import { columnAt } from '../../engines/delimited/read-csv-sql.ts';
import type { DuckDb } from '../../engines/duckdb/duckdb.ts';
import { withPrivateFile } from '../../engines/duckdb/private-file.ts';
import type { Engine, RowRequest, TableEntry, TableSchema } from '../../engines/engine.ts';
import { type SpooledRows, spoolRows } from '../../engines/spool-rows.ts';
import { tableFailure } from '../../engines/table-failure.ts';
import { oversample } from '../stores/sample.ts';
import type { TableRead, TableRows, Wanted } from '../tables/source-table.ts';

export interface EngineTable {
  readonly engine: Engine;
  readonly entry: TableEntry;
  readonly schema: TableSchema;
  /** A server counts rows far quicker than it sends them. */
  readonly isOnServer: boolean;
  /** Asks the engine once, however often the table is read. */
  countRows(): Promise<number>;
  /** An engine does one thing at a time. */
  inTurn<Result>(work: () => Promise<Result>): Promise<Result>;
}

/** Gives `use` the table's rows, or enough of them to draw the wanted sample from. */
export async function readTable<Result>(
  db: DuckDb,
  table: EngineTable,
  wanted: Wanted,
  use: (rows: TableRows) => Promise<Result>,
): Promise<TableRead<Result>> {
  const { engine, entry, schema, inTurn } = table;
  const fields = schema.columns.map(({ name }) => name);
  const expected = entry.estimatedRows ?? Number.POSITIVE_INFINITY;
  const give = (relation: string, count?: number): Promise<Result> =>
    use({ relation, count, fields, toCount: relation, expected });
  const notes = schema.notes ?? [];
  try {
    if (engine.withRelation) {
      return { result: await engine.withRelation(db, entry.name, give), fields, unread: 0, notes };
    }
    return await withPrivateFile(db, async (path) => {
      const { relation, count, unread } = await inTurn(() => fetchRows(table, wanted, path));
      return { result: await give(relation, count), fields, unread, notes };
    });
  } catch (error) {
    throw tableFailure(error, entry.name);
  }
}

async function fetchRows(
  { engine, entry, schema, isOnServer, countRows }: EngineTable,
  { sample, fields, onFetched }: Wanted,
  path: string,
): Promise<{ relation: string; count: number; unread: number }> {
  const { name, estimatedRows } = entry;
  const isWanted = (at: number): boolean => fields?.includes(at) ?? true;
  const columns = schema.columns.filter((_, at) => isWanted(at));
  const fetch = (request: Omit<RowRequest, 'columns'>, expected?: number): Promise<SpooledRows> =>
    spoolRows(
      engine.readRows(name, { ...request, columns }),
      { table: name, path, width: columns.length },
      (rows) => expected && onFetched?.(rows / expected),
    );

  const size = sample?.size ?? Number.POSITIVE_INFINITY;
  const mayNotFit = isOnServer ? Number.isFinite(size) : (estimatedRows ?? 0) > size;
  const total = mayNotFit ? await countRows() : undefined;
  let spool: SpooledRows | undefined;
  if (sample && total !== undefined && total > size) {
    if (sample.method === 'first') spool = await fetch({ limit: size }, size);
    // A server that samples whole blocks can fall short, and is then asked for more.
    for (let rows = oversample(size); !spool && rows < total; rows *= 4) {
      const drawn = await fetch({ sample: { fraction: rows / total, seed: sample.seed } }, rows);
      if (drawn.rows >= size) spool = drawn;
    }
  }
  const unread = spool && total ? Math.max(0, total - spool.rows) : 0;
  spool ??= await fetch({}, total ?? estimatedRows);

  const names = schema.columns.flatMap((_, at) => (isWanted(at) ? columnAt(at) : []));
  const relation = `(from ${spool.relation} as spool (${names.join(', ')}))`;
  return { relation, count: spool.rows, unread };
}
