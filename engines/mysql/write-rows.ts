import { createWriteStream } from 'node:fs';
import { pipeline } from 'node:stream/promises';
import type { Connection as Client } from 'mysql2';
import { csvLine } from '../delimited/csv-line.ts';
import { batches } from './server.ts';

/** As CSV in which every value is quoted, and null is nothing. */
export async function writeRows(client: Client, sql: string, path: string): Promise<void> {
  async function* lines(): AsyncIterable<string> {
    for await (const rows of batches(client, sql, { typeCast: (it) => it.string('utf8') })) {
      yield rows.map((row) => csvLine(Object.values(row))).join('');
    }
  }
  await pipeline(lines, createWriteStream(path));
}
