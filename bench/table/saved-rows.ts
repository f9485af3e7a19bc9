import { existsSync, mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import type { Row } from '../row.ts';

/** Each suite's latest rows are kept, so that separate runs make one table. */
export function saveRows(folder: string, suite: string, rows: readonly Row[]): void {
  const path = pathOf(folder, suite);
  mkdirSync(dirname(path), { recursive: true });
  writeFileSync(path, JSON.stringify(rows));
}

export function savedRows(folder: string, suite: string): Row[] {
  const path = pathOf(folder, suite);
  return existsSync(path) ? JSON.parse(readFileSync(path, 'utf8')) : [];
}

function pathOf(folder: string, suite: string): string {
  return join(folder, 'rows', `${suite}.json`);
}
