const DELIMITER_NAMES = new Map([
  [',', 'commas'],
  [';', 'semicolons'],
  ['\t', 'tabs'],
]);

/** For the report of a file that has another separator than the scan expected. */
export function delimiterNote(delimiter: string): string {
  return `Fields are separated by ${DELIMITER_NAMES.get(delimiter) ?? `"${delimiter}"`}.`;
}

export function delimiterInNotes(notes: readonly string[]): string | undefined {
  return [...DELIMITER_NAMES.keys(), '|'].find((it) => notes.includes(delimiterNote(it)));
}
