const NEEDS_QUOTES = /[",\r\n]/;

/** With every value in quotes, so that only null is an empty field. */
export function csvLine(row: readonly unknown[]): string {
  const fields = row.map((value) => (value === null ? '' : inQuotes(String(value))));
  return `${fields.join(',')}\n`;
}

/** With no more quotes than it needs, so that the empty text is like null. */
export function leanCsvLine(row: readonly (string | null | undefined)[]): string {
  const fields = row.map((value) => (value && NEEDS_QUOTES.test(value) ? inQuotes(value) : value));
  return `${fields.join(',')}\n`;
}

export function inQuotes(text: string): string {
  // Looking is quicker than replacing nothing.
  return `"${text.includes('"') ? text.replaceAll('"', '""') : text}"`;
}
