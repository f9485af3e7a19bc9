import { escapeRegExp } from 'es-toolkit/string';
import { FILE_FORMATS } from '../scan/sources/file-formats.ts';

export const DATA_FILE_EXTENSION = /\.(csv|tsv|txt|tab|psv)(\.gz)?$/i;

const FORMAT_EXTENSIONS = FILE_FORMATS.flatMap(({ extensions }) => extensions);
const FORMAT_EXTENSION = new RegExp(`(${FORMAT_EXTENSIONS.map(escapeRegExp).join('|')})$`, 'i');

/** `patients` for `patients.csv.gz`. */
export function withoutExtension(table: string): string {
  return table.replace(DATA_FILE_EXTENSION, '').replace(FORMAT_EXTENSION, '');
}
