import { Failure } from '../../spec/failure.ts';
import { withoutExtension } from '../../spec/profile/table-name.ts';
import { UTF8 } from '../delimited/encoding.ts';
import { isGzipped, readText } from '../delimited/file-text.ts';
import { findLayout } from '../delimited/layout.ts';
import { type DelimitedFile, listDelimitedFiles } from '../delimited/list-files.ts';
import { columnAt, readCsvSql } from '../delimited/read-csv-sql.ts';
import { readDelimitedFile } from '../delimited/read-file.ts';
import type { DuckDb } from '../duckdb/duckdb.ts';

/** A vocabulary table for SQL. Its columns are text. */
export interface VocabularyRows {
  readonly relation: string;
  /** The SQL for a column of the CDM, such as `concept_id`. */
  column(name: string): string;
}

const LONGEST_ROW = 500_000;

/** The file of a table such as `concept`, in an Athena download or in a subset of one. */
export function findVocabularyFile(folder: string, table: string): DelimitedFile {
  if (/\.zip$/i.test(folder)) {
    throw new Failure(`${folder} is a zip file. Unpack it, and give the folder.`);
  }
  const file = listDelimitedFiles(folder).find(
    ({ name }) => withoutExtension(name).toLowerCase() === table,
  );
  if (file) return file;
  throw new Failure(
    `${folder} has no ${table.toUpperCase()}.csv. Give the folder of an unpacked Athena download.`,
  );
}

/** `use` may be called a second time, so one that fails must leave nothing behind. */
export async function readVocabularyFile(
  db: DuckDb,
  file: DelimitedFile,
  use: (rows: VocabularyRows) => Promise<unknown>,
): Promise<void> {
  const fields = await athenaHeader(file);
  if (fields) {
    try {
      await use(withColumns(file, fields, asAthenaWrites(file, fields.length)));
      return;
    } catch (error) {
      // It may have been saved again by another program, which the general reader allows for.
      if (error instanceof Failure) throw error;
    }
  }

  const layout = await findLayout(file, {});
  const { unread } = await readDelimitedFile(db, { file, layout, options: {} }, (rows) =>
    use(withColumns(file, rows.fields, rows.relation)),
  );
  if (unread.count > 0) {
    throw new Failure(
      `Line ${unread.first[0]} of ${file.path} has too few or too many fields. ` +
        'If the file was cut short, unpack the download again.',
    );
  }
}

/** Athena separates by tabs and quotes nothing, so a quote there is part of a name. */
async function athenaHeader(file: DelimitedFile): Promise<string[] | undefined> {
  for await (const start of readText(file, UTF8)) {
    return /^\w+(\t\w+)+(?=\r?\n)/.exec(start)?.[0].split('\t');
  }
  return undefined;
}

function asAthenaWrites(file: DelimitedFile, width: number): string {
  return readCsvSql({
    path: file.path,
    delimiter: '\t',
    width,
    hasHeader: true,
    isGzipped: isGzipped(file),
    isUnquoted: true,
    longestRow: LONGEST_ROW,
  });
}

function withColumns(
  file: DelimitedFile,
  fields: readonly string[],
  relation: string,
): VocabularyRows {
  return {
    relation,
    column(name): string {
      const index = fields.findIndex((field) => field.toLowerCase().replaceAll(' ', '_') === name);
      if (index >= 0) return columnAt(index);
      throw new Failure(
        `${file.path} has no column ${name}. Give a vocabulary with the CDM's column names.`,
      );
    },
  };
}
