import { isGzipped } from '../../engines/delimited/file-text.ts';
import { type FileRows, readDelimitedFile } from '../../engines/delimited/read-file.ts';
import type { DuckDb } from '../../engines/duckdb/duckdb.ts';
import type { Counting } from '../../spec/disclosure/person-key.ts';
import type { Sample } from '../../spec/scan/scan-settings.ts';
import type { RowStore } from '../profile/row-store.ts';
import { sampleOf } from '../profile/sample.ts';
import type { PeopleFinder } from './people.ts';
import type { SourceFile } from './source-files.ts';

export interface StoredFile {
  readonly fields: readonly string[];
  readonly rows: number;
  readonly rowsChecked: number;
  readonly counting: Counting;
  readonly notes: readonly string[];
}

export interface Destination {
  /** Without one, the rows are only counted. */
  readonly store?: RowStore;
  readonly firstField: number;
  readonly sample: Sample;
  readonly counting: Counting;
  readonly findPeople: PeopleFinder;
}

const USUAL_COMPRESSION = 6;

export function estimateRows({ file, layout }: SourceFile): number {
  const bytes = file.bytes * (isGzipped(file) ? USUAL_COMPRESSION : 1);
  return Math.round(bytes / Math.max(1, layout.rowLength));
}

/** Counts all the file's rows, and puts its sample into the store. */
export async function storeFile(
  db: DuckDb,
  source: SourceFile,
  destination: Destination,
): Promise<StoredFile> {
  const { result, fields, unread, notes } = await readDelimitedFile(db, source, (rows) =>
    storeRows(db, rows, estimateRows(source), destination),
  );
  return { ...result, rows: result.rows + unread.count, fields, notes };
}

async function storeRows(
  db: DuckDb,
  file: FileRows,
  expectedRows: number,
  { store, firstField, sample, counting, findPeople }: Destination,
): Promise<Omit<StoredFile, 'fields' | 'notes'>> {
  const width = file.fields.length;
  const count = async (relation: string): Promise<number> =>
    (await db.query<{ n: number }>(`select count(*) as n from ${relation}`))[0]?.n ?? 0;
  if (!store || width === 0) return { rows: await count(file.relation), rowsChecked: 0, counting };

  const add = async (relation: string): Promise<{ rowsChecked: number; counting: Counting }> => {
    const people = await findPeople(db, relation, counting);
    const rows = { ...people, width, firstField };
    const rowsChecked = await store.add(db, rows).catch(async (error) => {
      await store.remove(db, rows);
      throw error;
    });
    return { rowsChecked, counting: people.counting };
  };

  // A file that seems to fit the sample is read without being counted first.
  let rows = expectedRows < sample.size ? 0 : await count(file.toCount);
  if (rows <= sample.size) {
    const whole = await add(file.relation);
    rows = whole.rowsChecked;
    if (rows <= sample.size) return { ...whole, rows };
    await store.remove(db, { width, firstField });
  }
  return { ...(await add(await sampleOf(db, file.relation, rows, sample))), rows };
}
