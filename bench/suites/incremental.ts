import { deepStrictEqual } from 'node:assert';
import { rmSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { quoteLiteral } from '../../engines/dialects/quote.ts';
import { withDuckDb } from '../../engines/duckdb/duckdb.ts';
import { startPostgresql } from '../../test/database-servers.ts';
import { SOURCE_TABLES, TOTALS, totalsAfter, writeFacts } from '../inputs/facts.ts';
import { execute, psqlCommand } from '../load-servers.ts';
import { prepareInput } from '../prepare-input.ts';
import type { Row } from '../row.ts';
import type { BenchOptions, Suite } from '../suite.ts';
import { timeProcess, warrenCommand } from '../time-processes.ts';

const SPEC = fileURLToPath(new URL('../inputs/facts-spec.yaml', import.meta.url));
const CHANGES = 4;
/** From this change on, the input has only the events that it changes. */
const FIRST_EXPORT = 3;

export const incrementalSuite: Suite = {
  name: 'incremental',
  run: timeChanges,
};

/** Each load runs once, since it changes the target for the next. */
async function timeChanges({ facts, ...options }: BenchOptions): Promise<Row[]> {
  const folder = join(options.folder, `facts-${facts}-changes-${CHANGES}`);
  await prepareInput(folder, async (made) => {
    for (let changes = 0; changes <= CHANGES; changes++) {
      const isExport = changes >= FIRST_EXPORT;
      await writeFacts(join(made, String(changes)), { facts, changes, isExport });
    }
  });
  const file = `${folder}.duckdb`;
  rmSync(file, { force: true });
  const server = await startPostgresql({ hasTls: false });
  try {
    await server.query('create database source');
    // Another database than the target's, so that the rows travel as from another server.
    const database = server.url.replace(/clinic$/, 'source');
    const input = (changes: number): string => join(folder, String(changes));
    const sources: [string, () => string][] = [
      ['The full load, from CSV', () => input(0)],
      ['1% changed, in the whole CSV file', () => input(1)],
      ['1% changed, in a PostgreSQL table', () => fillSource(database, input(2))],
      ['Likewise, with an index on its audit column', () => changeSource(database, input(3))],
      ['1% changed, in a CSV export of only those rows', () => input(4)],
    ];
    const times = sources.map(([, prepare], at) => {
      const source = prepare();
      // What a server does by itself between two loads must not fall on the second.
      if (at === 1) psql(server.url, 'vacuum analyze');
      return [server.url, file].map((out) => {
        psql(server.url, 'checkpoint');
        return timeProcess(warrenCommand(['run', SPEC, '--source', source, '--out', out]), 1);
      });
    });
    const totals = `select ${TOTALS} from fact_event`;
    const expected = await totalsAfter(facts, CHANGES);
    deepStrictEqual([await server.query(totals), await inFile(file, totals)], [expected, expected]);

    return ['PostgreSQL', '.duckdb'].flatMap((place, column) => {
      const timings = times.flatMap((line) => line[column] ?? []);
      return timings.map(
        (timing, at): Row => ({
          feature: `Load of ${facts.toLocaleString('en')} facts into ${place}`,
          input: sources[at]?.[0] ?? '',
          via: 'command line',
          timing,
          against: at === 0 ? [] : [{ name: 'the full load', timing: timings[0], atMost: 0.1 }],
        }),
      );
    });
  } finally {
    await server.stop();
    rmSync(file, { force: true });
  }
}

function fillSource(url: string, folder: string): string {
  const commands = Object.entries(SOURCE_TABLES).flatMap(([name, columns]) => [
    `create table ${name} (${columns})`,
    copyFrom(folder, name, name, ', freeze'),
  ]);
  psql(url, 'begin', ...commands, 'commit', 'analyze');
  return url;
}

/** Applies an export to the source's tables, and indexes the audit column. */
function changeSource(url: string, folder: string): string {
  psql(
    url,
    'truncate patient',
    copyFrom(folder, 'patient', 'patient'),
    'create temporary table change (like event)',
    copyFrom(folder, 'event', 'change'),
    'delete from event using change where event.id = change.id',
    'insert into event select * from change',
    'create index on event (changed_at)',
    'vacuum analyze',
  );
  return url;
}

function copyFrom(folder: string, name: string, table: string, options = ''): string {
  const path = quoteLiteral(join(folder, `${name}.csv`));
  return `\\copy ${table} from ${path} with (format csv, header${options})`;
}

function psql(url: string, ...commands: string[]): void {
  execute(psqlCommand(url, commands));
}

function inFile(file: string, sql: string): Promise<unknown[]> {
  return withDuckDb(async (db) => {
    await db.run(`attach ${quoteLiteral(file)} as target (read_only); use target`);
    return db.query(sql);
  });
}
