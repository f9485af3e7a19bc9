import type { SourceTable } from '../../spec/mapping/spec.ts';
import type { TableProfile } from '../../spec/profile/scan-report.ts';

export interface FoundTable {
  readonly table: TableProfile;
  /** The names of the fields that match. Undefined where the table itself does. */
  readonly fields?: ReadonlySet<string>;
}

interface Search {
  /** In lower case. */
  readonly term: string;
  /** The spec's side of the tables, with their descriptions and code labels. */
  readonly source: readonly SourceTable[];
  /** The fields that list a matching value. */
  readonly valueHits: readonly { readonly table: string; readonly fields: readonly string[] }[];
}

/** Looks in names, descriptions, code labels and values. */
export function searchTables(tables: readonly TableProfile[], search: Search): FoundTable[] {
  const holds = (text: string): boolean => text.toLowerCase().includes(search.term);
  const described = new Map(search.source.map((table) => [table.name, table]));
  const hits = new Map(search.valueHits.map(({ table, fields }) => [table, fields]));

  return tables.flatMap((table): FoundTable[] => {
    if (holds(table.name)) return [{ table }];
    const source = described.get(table.name);
    const fields = new Set(hits.get(table.name));
    for (const { name } of table.fields) if (holds(name)) fields.add(name);
    for (const { name, description, labels } of source?.fields ?? []) {
      if (holds(description) || labels?.some(({ label }) => holds(label))) fields.add(name);
    }
    if (fields.size > 0) return [{ table, fields }];
    return holds(source?.description ?? '') ? [{ table }] : [];
  });
}
