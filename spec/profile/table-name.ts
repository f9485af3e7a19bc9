import { escapeRegExp } from 'es-toolkit/string';
import { sameName } from '../names/find-by-name.ts';
import type { Named } from '../names/named.ts';
import { FILE_FORMATS } from '../scan/sources/file-formats.ts';

export const DATA_FILE_EXTENSION = /\.(csv|tsv|txt|tab|psv)(\.gz)?$/i;

const FORMAT_EXTENSIONS = FILE_FORMATS.flatMap(({ extensions }) => extensions);
const FORMAT_EXTENSION = new RegExp(`(${FORMAT_EXTENSIONS.map(escapeRegExp).join('|')})$`, 'i');

/** `patients` for `patients.csv.gz`. */
export function withoutExtension(table: string): string {
  return table.replace(DATA_FILE_EXTENSION, '').replace(FORMAT_EXTENSION, '');
}

/** The table that a name without an extension stands for. */
export function findFileTable<Table extends Named>(
  tables: readonly Table[],
  name: string,
): Table | undefined {
  return tables.find((table) => sameName(withoutExtension(table.name), name));
}
