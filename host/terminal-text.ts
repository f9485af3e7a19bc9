const NAMED_ESCAPES: Readonly<Record<string, string>> = { '\n': '\\n', '\r': '\\r', '\t': '\\t' };

/** Spells out the characters that would move the cursor, recolour or reorder a terminal's text. */
export function printable(text: string): string {
  return text.replace(
    /[\p{Cc}\p{Bidi_Control}\p{Zl}\p{Zp}]/gu,
    (control) =>
      NAMED_ESCAPES[control] ?? `\\u${control.charCodeAt(0).toString(16).padStart(4, '0')}`,
  );
}

export function clip(text: string, length: number): string {
  const characters = [...text];
  return characters.length > length ? `${characters.slice(0, length - 1).join('')}…` : text;
}

/** One very long cell sticks out rather than pushing its whole column off the screen. */
const WIDEST_COLUMN = 40;

export function alignColumns(
  rows: readonly (readonly string[])[],
  rightAligned: readonly number[],
): string[] {
  const widths = (rows[0] ?? []).map((_, column) =>
    rows.reduce((widest, row) => Math.max(widest, row[column]?.length ?? 0), 0),
  );
  const pad = (cell: string, column: number): string => {
    const width = Math.min(widths[column] ?? 0, WIDEST_COLUMN);
    return rightAligned.includes(column) ? cell.padStart(width) : cell.padEnd(width);
  };
  return rows.map((row) => row.map(pad).join('  '));
}

/** The lines of a table, whatever its cells hold. `rightAligned` are the places of some columns. */
export function textTable(
  rows: readonly (readonly string[])[],
  rightAligned: readonly number[] = [],
): string[] {
  const cells = rows.map((row) => row.map(printable));
  return alignColumns(cells, rightAligned).map((line) => line.trimEnd());
}
