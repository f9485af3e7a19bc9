import type { TableProfile } from '../../spec/profile/scan-report.ts';

/** Tables whose name holds the text, whole; and other tables with only the fields whose name does. */
export function searchTables(tables: readonly TableProfile[], text: string): TableProfile[] {
  const term = text.trim().toLowerCase();
  const matches = ({ name }: { name: string }): boolean => name.toLowerCase().includes(term);
  return tables.flatMap((table) => {
    if (matches(table)) return [table];
    const fields = table.fields.filter(matches);
    return fields.length > 0 ? [{ ...table, fields }] : [];
  });
}
