import type { OpenReport } from './open-report.ts';

interface Searchable {
  readonly table: string;
  readonly field: string;
  /** The listed values in lower case, with a character between them that nobody searches for. */
  readonly text: string;
}

const searchable = new WeakMap<OpenReport, Promise<Searchable[]>>();

/** The fields that list a value holding the text. The first search of a report reads all of it. */
export async function searchValues(
  report: OpenReport,
  text: string,
): Promise<{ table: string; field: string }[]> {
  const fields = searchable.get(report) ?? readAll(report);
  searchable.set(report, fields);
  const term = text.toLowerCase();
  return (await fields)
    .filter((each) => each.text.includes(term))
    .map(({ table, field }) => ({ table, field }));
}

async function readAll(report: OpenReport): Promise<Searchable[]> {
  const fields: Searchable[] = [];
  for (const { name: table } of report.overview.tables) {
    for (const { name, values } of (await report.table(table)).fields) {
      const text = values.map(({ value }) => value.toLowerCase()).join('\0');
      fields.push({ table, field: name, text });
    }
  }
  return fields;
}
