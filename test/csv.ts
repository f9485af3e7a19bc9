import { readFileSync } from 'node:fs';
import Papa from 'papaparse';

export function csvOf(rows) {
  return `${Papa.unparse(rows, { newline: '\n' })}\n`;
}

export function readCsv(path) {
  return Papa.parse(readFileSync(path, 'utf8').slice(0, -1), { header: true, delimiter: ',' }).data;
}
