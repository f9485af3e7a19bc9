import { COLUMNS, SHEETS } from '../../spec/profile/report-layout.ts';
import type { Relationship, TableProfile } from '../../spec/profile/scan-report.ts';
import { listSheet } from './list-sheet.ts';
import type { Sheet } from './xlsx/sheet.ts';

export function relationshipSheet(tables: readonly TableProfile[]): Sheet {
  return listSheet<Relationship & { table: string }>(
    SHEETS.relationships,
    [
      { header: COLUMNS.table, value: ({ table }) => table },
      { header: COLUMNS.field, value: ({ fields }) => fields.join('\n') },
      { header: COLUMNS.role, value: ({ parent }) => (parent ? 'foreign key' : 'key') },
      { header: COLUMNS.parentTable, value: ({ parent }) => parent?.table },
      { header: COLUMNS.parentField, value: ({ parent }) => parent?.fields.join('\n') },
      { header: COLUMNS.foundBy, value: ({ foundBy }) => foundBy.join(', ') },
    ],
    tables.flatMap(({ name, relationships = [] }) =>
      relationships.map((it) => ({ table: name, ...it })),
    ),
  );
}
