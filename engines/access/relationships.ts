import type MDBReader from 'mdb-reader';
import type { ForeignKey } from '../engine.ts';

const CATALOGUE = 'MSysRelationships';

/** The foreign keys of each table. The catalogue has a row for each of a key's columns. */
export function readForeignKeys(database: MDBReader): Map<string, ForeignKey[]> {
  const ofTables = new Map<string, ForeignKey[]>();
  if (!database.getTableNames({ systemTables: true }).includes(CATALOGUE)) return ofTables;

  const keys = new Map<unknown, { table: string; columns: string[]; referenced: string[] }>();
  for (const row of database.getTable(CATALOGUE).getData()) {
    let key = keys.get(row.szRelationship);
    if (!key) {
      key = { table: String(row.szReferencedObject), columns: [], referenced: [] };
      keys.set(row.szRelationship, key);
      const child = String(row.szObject);
      ofTables.set(child, [...(ofTables.get(child) ?? []), key]);
    }
    key.columns.push(String(row.szColumn));
    key.referenced.push(String(row.szReferencedColumn));
  }
  return ofTables;
}
