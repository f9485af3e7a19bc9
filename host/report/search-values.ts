import memoize from 'memoize';
import type { OpenReport } from './open-report.ts';

interface SearchableField {
  readonly name: string;
  /** The listed values in lower case, with a character between them that nobody searches for. */
  readonly text: string;
}

/** Each table of a report is read once, for all its searches. */
const tablesOf = memoize(
  (report: OpenReport) => memoize((table: string) => readTable(report, table)),
  { cache: new WeakMap() },
);

/**
 * The fields that list a value holding the text. The first search of a report has to read all of
 * it, so each table is given as soon as it is found.
 */
export async function* searchValues(
  report: OpenReport,
  text: string,
): AsyncGenerator<{ table: string; fields: string[] }> {
  const term = text.toLowerCase();
  for (const { name: table } of report.overview.tables) {
    const searchable = await tablesOf(report)(table);
    const fields = searchable.filter((field) => field.text.includes(term)).map(({ name }) => name);
    if (fields.length > 0) yield { table, fields };
  }
}

async function readTable(report: OpenReport, table: string): Promise<SearchableField[]> {
  return (await report.table(table)).fields.map(({ name, values }) => ({
    name,
    text: values
      .map(({ value }) => value)
      .join('\0')
      .toLowerCase(),
  }));
}
