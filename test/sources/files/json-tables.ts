import { scratchFolder } from '../../scratch-folder.ts';
import { readAll } from './open.ts';

export const jsonLines = (records) => records.map((record) => JSON.stringify(record)).join('\n');

/** Each table as lines of text, the first with its field names. */
export async function tablesOf(content, name = 'x.json') {
  const tables = await readAll(scratchFolder({ [name]: content }), { MIN_CELL_COUNT: '1' });
  return Object.fromEntries(
    Object.entries(tables).map(([table, { fields, rows }]) => [
      table,
      [fields, ...rows].map((row) => row.join('|')),
    ]),
  );
}

export function leaves(value) {
  if (value === null) return [];
  return typeof value === 'object' ? Object.values(value).flatMap(leaves) : [String(value)];
}
