import type MDBReader from 'mdb-reader';
import type { Column } from 'mdb-reader';
import type { TableSchema } from '../engine.ts';
import { keysOf } from '../sql/keys.ts';
import { parseProperties } from './properties.ts';
import { describeColumn } from './value-text.ts';

interface Definition {
  readonly schema: TableSchema;
  /** Those that can be read. */
  readonly columns: readonly Column[];
}

/** Reads the system tables once, and returns what they say of each table. */
export function readCatalogue(database: () => MDBReader): (table: string) => Definition {
  const names = database().getTableNames({ systemTables: true });
  const rowsOf = (table: string, columns?: string[]): Record<string, unknown>[] =>
    names.includes(table) ? database().getTable(table).getData({ columns }) : [];
  const relationships = rowsOf('MSysRelationships');
  const objects = rowsOf('MSysObjects', ['Name', 'Type', 'LvProp']);

  return (table) => {
    const stored = objects.find(({ Name, Type }) => Name === table && Type === 1)?.LvProp;
    const properties = parseProperties(Buffer.isBuffer(stored) ? stored : Buffer.alloc(0));
    const descriptionOf = (name: string): string | undefined =>
      properties.get(name)?.get('Description');
    // The library takes the wrapping of a calculated value for the value.
    const isReadable = ({ name, type }: Column): boolean =>
      type !== 'complex' && !properties.get(name)?.get('Expression');

    const all = database().getTable(table).getColumns();
    const columns = all.filter(isReadable);
    const keyRows = relationships
      .filter((row) => row.szObject === table)
      .map((row) => [
        row.szRelationship,
        row.szColumn,
        row.szReferencedObject,
        row.szReferencedColumn,
      ]);
    const schema = {
      description: descriptionOf(''),
      columns: columns.map((it) => ({
        ...describeColumn(it),
        description: descriptionOf(it.name),
      })),
      foreignKeys: keysOf(keyRows.map((row) => row.map(String))).foreignKeys,
      notes: all
        .filter((column) => !isReadable(column))
        .map(
          ({ name }) => `${name} was left out: it is calculated, or holds attachments or lists.`,
        ),
    };
    return { schema, columns };
  };
}
