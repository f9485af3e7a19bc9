import { existsSync, mkdirSync, readFileSync, symlinkSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { withDuckDb } from '../../engines/duckdb/duckdb.ts';
import { readCsv } from '../csv.ts';
import { haltedAt } from '../halted.ts';
import { BEFORE_COMMIT } from '../kept-tables/kills.ts';
import { scratchFolder } from '../scratch-folder.ts';
import { specText } from '../spec-text.ts';
import { warren } from '../warren.ts';
import { inDatabase, load } from './load-files.ts';
import { CSV, MORE, spec } from './one-person.ts';

const project = (csv = CSV) => scratchFolder({ 'spec.yaml': specText(spec), 'in/person.csv': csv });
const argsFor = (out) => ['run', 'spec.yaml', '--source', 'in', '--out', out];
const run = (cwd, out, ...flags) => warren([...argsFor(out), ...flags], { cwd });

describe.each(['out', 'out.duckdb'])('into %s', (out) => {
  const isFolder = out === 'out';
  const idsIn = async (cwd) => {
    const rows = isFolder
      ? readCsv(join(cwd, out, 'person.csv'))
      : await inDatabase(join(cwd, out), 'from person order by person_id');
    return rows.map((row) => Number(row.person_id));
  };

  /** In this process, which is quicker than the command. */
  const loadInto = (cwd) => load(spec, { 'person.csv': CSV }, { out: join(cwd, out) });

  const failedRejects = async (cwd) =>
    isFolder
      ? readCsv(join(cwd, out, '_warren/failed_rejects.csv'))
      : inDatabase(join(cwd, out), 'from _warren.failed_rejects');

  test('too many rejects fail the run, which keeps them and changes nothing else', async () => {
    const cwd = project(`${MORE}c,31 Smarch\n`);
    await loadInto(cwd);
    expect(run(cwd, out)).toMatchObject({
      status: 1,
      stderr: expect.stringMatching(/failed_rejects.*rejected 1 of 3 rows, more than .* 5%/s),
    });
    expect(await idsIn(cwd)).toEqual([1]);
    expect(await failedRejects(cwd)).toHaveLength(1);

    expect(run(cwd, out, '--max-rejects', '1').status).toBe(0);
    expect(await idsIn(cwd)).toEqual([1, 2]);
    await expect(failedRejects(cwd)).rejects.toThrow(/failed_rejects/);
  });

  test('the ledger goes to stdout, and a later run keeps the ids', async () => {
    const cwd = project();
    expect(run(cwd, out)).toMatchObject({
      status: 0,
      stdout: expect.stringMatching(/read +loaded +filtered +rejected\n.* 1 +1 +0 +0\n/),
    });
    writeFileSync(join(cwd, 'in/person.csv'), MORE);
    expect(JSON.parse(run(cwd, out, '--json').stdout).ledger).toMatchObject([{ loaded: 2 }]);
    expect(await idsIn(cwd)).toEqual([1, 2]);
  });

  test('a table that loses every row fails the run and replaces nothing', async () => {
    const bad = 'id,born\nb,31 Smarch\n';
    const cwd = project(bad);
    const failed = run(cwd, out);
    expect(failed).toMatchObject({
      status: 1,
      stdout: expect.stringMatching(/born is not a date/),
    });
    expect(failed.stdout + failed.stderr).not.toContain('Smarch');
    expect((await failedRejects(cwd))[0].content).toContain('Smarch');

    await loadInto(cwd);
    expect(run(cwd, out).status).toBe(1);
    expect(await idsIn(cwd)).toEqual([1]);
    expect(run(cwd, out, '--allow-empty').status).toBe(0);
    expect(await idsIn(cwd)).toEqual([]);
  });

  test('a renamed column is named before anything is written', () => {
    const cwd = project('id,borne\nb,2000-01-01\n');
    expect(run(cwd, out)).toMatchObject({
      status: 1,
      stderr: expect.stringMatching(/person.csv has no field "born". Did you mean "borne"/),
    });
    expect(existsSync(join(cwd, out))).toBe(false);
  });

  test("someone else's table is replaced only by force", async () => {
    const cwd = project();
    if (isFolder) {
      mkdirSync(join(cwd, out));
      writeFileSync(join(cwd, out, 'person.csv'), 'person_id\n77\n');
    } else await inDatabase(join(cwd, out), 'create table "Person" as select 77 as person_id');
    expect(run(cwd, out)).toMatchObject({
      status: 1,
      stderr: expect.stringContaining('"Replace tables that Warren did not load" (--force)'),
    });
    expect(await idsIn(cwd)).toEqual([77]);
    expect(run(cwd, out, '--force').status).toBe(0);
    expect(await idsIn(cwd)).toEqual([1]);
  });

  test('a run killed as it writes leaves the earlier load, and the next run works', async () => {
    const cwd = project(MORE);
    await loadInto(cwd);

    // By then the table is written, and the ledger is not.
    const writingLedger = isFolder ? 'staging/records/ledger' : BEFORE_COMMIT;
    const { kill } = await haltedAt(writingLedger, argsFor(out), { cwd });
    await kill();
    expect(await idsIn(cwd)).toEqual([1]);

    expect(run(cwd, out).status).toBe(0);
    expect(await idsIn(cwd)).toEqual([1, 2]);
  });

  test('a second run at the same time is refused', async () => {
    const cwd = project();
    await loadInto(cwd);
    const second = await withDuckDb(async (db) => {
      await db.run(`attach '${join(cwd, isFolder ? 'out/_warren/lock' : out)}' as held`);
      return run(cwd, out);
    });
    expect(second).toMatchObject({ status: 1, stderr: expect.stringMatching(/in use/) });
    expect(await idsIn(cwd)).toEqual([1]);
  });
});

test('source files are never overwritten, not by force and not through a link', () => {
  const cwd = project();
  symlinkSync(join(cwd, 'in'), join(cwd, 'link'));
  for (const out of ['in', 'in/', 'link']) expect(run(cwd, out, '--force').status).toBe(1);
  const single = ['run', 'spec.yaml', '--source', 'in/person.csv', '--out', 'in', '--force'];
  expect(warren(single, { cwd }).status).toBe(1);
  expect(readFileSync(join(cwd, 'in/person.csv'), 'utf8')).toBe(CSV);
});

test.each([
  ['cdm.csv', 2, /neither a folder nor a .duckdb file/],
  ['://me:hunter2@/cdm', 2, /^(?!.*hunter2)A URL cannot be read/],
  ['spec.yaml/out', 1, /is a file, not a folder/],
  ['/proc/none/cdm', 1, /Cannot write/],
  ['/proc/none/cdm.duckdb', 1, /Cannot write/],
  ['in/bad.duckdb', 1, /cannot be opened as a DuckDB database/],
])('the target %s is refused', (out, status, message) => {
  const cwd = project();
  writeFileSync(join(cwd, 'in/bad.duckdb'), 'notes');
  expect(run(cwd, out)).toMatchObject({ status, stderr: expect.stringMatching(message) });
  expect(readFileSync(join(cwd, 'in/bad.duckdb'), 'utf8')).toBe('notes');
});
