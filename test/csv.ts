import { readFileSync } from 'node:fs';
import Papa from 'papaparse';

/** `count` lines below the header. `row` makes each from its index. */
export function csv(header, count, row) {
  return `${[header, ...Array.from({ length: count }, (_, index) => row(index))].join('\n')}\n`;
}

export function csvOf(rows) {
  return `${Papa.unparse(rows, { newline: '\n' })}\n`;
}

export function readCsv(path) {
  return Papa.parse(readFileSync(path, 'utf8').slice(0, -1), { header: true, delimiter: ',' }).data;
}

/** Each row by its header's names. Empty lines are left out, unlike in `readCsv`. */
export function parseRecords(text) {
  return Papa.parse(text, { header: true, skipEmptyLines: true, delimiter: ',' }).data;
}
