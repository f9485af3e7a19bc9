import { Failure } from '../../spec/failure.ts';
import { UTF8 } from '../delimited/encoding.ts';
import { isGzipped, readText } from '../delimited/file-text.ts';
import { findLayout } from '../delimited/layout.ts';
import { columnAt, readCsvSql, USUAL_LONGEST_ROW } from '../delimited/read-csv-sql.ts';
import { readDelimitedFile } from '../delimited/read-file.ts';
import type { DuckDb } from '../duckdb/duckdb.ts';
import type { DataFile } from '../files/list-files.ts';
import type { VocabularyFile } from './download.ts';

/** A vocabulary table for SQL. Its columns are text. */
export interface VocabularyRows {
  readonly relation: string;
  /** For messages. */
  readonly place: string;
  has(name: string): boolean;
  /** The SQL for a column of the CDM, such as `concept_id`. */
  column(name: string): string;
}

/** `use` may be called a second time, so one that fails must leave nothing behind. */
export function readVocabularyFile(
  db: DuckDb,
  { path, withFile }: VocabularyFile,
  use: (rows: VocabularyRows) => Promise<unknown>,
): Promise<void> {
  return withFile(db.folder, (file) => readUnpacked(db, file, path, use));
}

async function readUnpacked(
  db: DuckDb,
  file: DataFile,
  place: string,
  use: (rows: VocabularyRows) => Promise<unknown>,
): Promise<void> {
  const fields = await athenaHeader(file);
  if (fields) {
    try {
      await use(vocabularyRows(place, fields, asAthenaWrites(file, fields.length)));
      return;
    } catch (error) {
      // It may have been saved again by another program, which the general reader allows for.
      if (error instanceof Failure) throw error;
    }
  }

  const layout = await findLayout(file, {});
  const { unread } = await readDelimitedFile(db, { file, layout, options: {} }, (rows) =>
    use(vocabularyRows(place, rows.fields, rows.relation)),
  );
  if (unread.count > 0) {
    throw new Failure(
      `Line ${unread.first[0]} of ${place} has too few or too many fields. ` +
        'If the file was cut short, unpack the download again.',
    );
  }
}

/** Athena separates by tabs and quotes nothing, so a quote there is part of a name. */
async function athenaHeader(file: DataFile): Promise<string[] | undefined> {
  for await (const start of readText(file, UTF8)) {
    return /^\w+(\t\w+)+(?=\r?\n)/.exec(start)?.[0].split('\t');
  }
  return undefined;
}

function asAthenaWrites(file: DataFile, width: number): string {
  return readCsvSql({
    path: file.path,
    delimiter: '\t',
    width,
    hasHeader: true,
    isGzipped: isGzipped(file),
    isUnquoted: true,
    longestRow: USUAL_LONGEST_ROW,
  });
}

/** `relation` has the columns of `fields`, named by `columnAt`. */
export function vocabularyRows(
  place: string,
  fields: readonly string[],
  relation: string,
): VocabularyRows {
  const names = fields.map((field) => field.toLowerCase().replaceAll(' ', '_'));
  return {
    relation,
    place,
    has: (name) => names.includes(name),
    column(name): string {
      if (names.includes(name)) return columnAt(names.indexOf(name));
      throw new Failure(
        `${place} has no column ${name}. Give a vocabulary with the CDM's column names.`,
      );
    },
  };
}
