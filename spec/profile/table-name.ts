export const DATA_FILE_EXTENSION = /\.(csv|tsv|txt|tab|psv)(\.gz)?$/i;

/** `patients` for `patients.csv.gz`. */
export function withoutExtension(table: string): string {
  return table.replace(DATA_FILE_EXTENSION, '');
}
