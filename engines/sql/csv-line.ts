/** With every value in quotes, so that only null is an empty field. */
export function csvLine(row: readonly unknown[]): string {
  const fields = row.map((value) =>
    value === null ? '' : `"${String(value).replaceAll('"', '""')}"`,
  );
  return `${fields.join(',')}\n`;
}
