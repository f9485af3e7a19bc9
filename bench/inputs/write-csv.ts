import { appendFileSync, writeFileSync } from 'node:fs';

export interface Column {
  name: string;
  /** The cell as it stands in the file, quotes included. */
  cell(row: number): string;
}

const CELLS_PER_WRITE = 200_000;

export function writeCsv(path: string, columns: readonly Column[], rows: number): void {
  writeFileSync(path, `${columns.map((column) => column.name).join(',')}\n`);
  const rowsPerWrite = Math.ceil(CELLS_PER_WRITE / columns.length);
  for (let start = 0; start < rows; start += rowsPerWrite) {
    let text = '';
    for (let row = start; row < Math.min(rows, start + rowsPerWrite); row++) {
      text += `${columns.map((column) => column.cell(row)).join(',')}\n`;
    }
    appendFileSync(path, text);
  }
}
