/**
 * Where a CSV file's header has one of the headings, or -1. They are given in lower case and with
 * letters only, the likeliest first.
 */
export function findColumn(header: readonly string[], headings: readonly string[]): number {
  const names = header.map((cell) => cell.toLowerCase().replace(/[^a-z]/g, ''));
  return headings.map((heading) => names.indexOf(heading)).find((at) => at >= 0) ?? -1;
}
