import { recordSplitter } from '../../engines/delimited/records.ts';
import type { DuckDb } from '../../engines/duckdb/duckdb.ts';
import type { EngineTable } from './read-table.ts';

export const FIRST_ROWS = 60;

type Row = readonly (string | null)[];

/** The rows by which keys are recognised. A binary field is blank in them, as it can be no key. */
export async function readFirstRows(db: DuckDb, table: EngineTable): Promise<string[][]> {
  const { columns } = table.schema;
  const rows = columns.length === 0 ? [] : await fetchFirstRows(db, table);
  return rows
    .slice(0, FIRST_ROWS)
    .map((row) => columns.map(({ isBinary }, at) => (isBinary ? '' : (row[at] ?? ''))));
}

async function fetchFirstRows(db: DuckDb, { engine, entry, schema }: EngineTable): Promise<Row[]> {
  if (engine.withRelation) {
    const rows = await engine.withRelation(db, entry.name, (relation) =>
      db.query<Record<string, string | null>>(`select * from ${relation} limit ${FIRST_ROWS}`),
    );
    return rows.map((row) => Object.values(row));
  }
  const batches: (readonly Row[])[] = [];
  const pieces: Uint8Array[] = [];
  const request = { columns: schema.columns, limit: FIRST_ROWS };
  for await (const batch of engine.readRows(entry.name, request)) {
    if (batch instanceof Uint8Array) pieces.push(Buffer.from(batch));
    else batches.push(batch);
  }
  const splitter = recordSplitter(',');
  const records = [...splitter.push(Buffer.concat(pieces).toString()), ...splitter.end()];
  return [...batches.flat(), ...records.map(({ fields }) => fields)];
}
