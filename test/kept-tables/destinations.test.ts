import { expect, test } from 'vitest';
import { readRuns } from '../../host/run/read-runs.ts';
import { describeDatabases } from '../dialects/databases.ts';
import { runExported } from '../dialects/same-rows.ts';
import { projectFor } from '../spec-text.ts';
import { starParts } from '../star-loads/star.ts';
import { startWarren } from '../start-warren.ts';
import { BEFORE_COMMIT, killSecondLoad, wardCommand } from './kills.ts';
import { AFTER_SECOND, contentOf, FIRST, SECOND, WITH_SIZE, ward } from './ward.ts';
import { duckDbScripts, intoDuckDb, intoFolder, onServer } from './ways.ts';

const written = ({ changes }) =>
  changes
    .map(({ table, inserted, updated, deleted }) => `${table} +${inserted} ~${updated} -${deleted}`)
    .filter((line) => !line.endsWith('+0 ~0 -0'));

/** What `warren run` and the scripts both do. Returns the result of the second load. */
async function goesOn({ load, rows, empty }, between = async () => {}) {
  await load(ward(), FIRST);
  await between();
  const second = await load(ward(), SECOND);
  expect(await contentOf(rows)).toEqual(AFTER_SECOND);

  await load(ward(WITH_SIZE), SECOND);
  expect(await contentOf(rows)).toEqual(AFTER_SECOND);
  expect((await rows('visit', ['size'])).flat().filter(Boolean).sort()).toEqual(['4', '5', '5']);
  await expect(load(ward(), SECOND)).rejects.toThrow(/no longer has its field size|have changed/);

  await empty('visit');
  await expect(load(ward(WITH_SIZE), SECOND)).rejects.toThrow(/visit .*removed or emptied/);
  return second;
}

async function goesOnAndIsAudited(target) {
  const second = await goesOn(target, () => killSecondLoad(target, BEFORE_COMMIT));
  expect(written(second)).toEqual(['place +0 ~0 -1', 'dim_patient +1 ~1 -0', 'visit +1 ~1 -1']);
  await expect(target.load(ward(), { 'places.csv': 'code\na\n' })).rejects.toThrow(/visits/);
  await target.load(ward(), FIRST, { rebuild: true });
  expect(await target.rows('visit', ['visit_id'])).toHaveLength(4);
  expect(await target.rows('dim_patient', ['city'])).not.toContainEqual(['Bergen']);

  const runs = (await readRuns(target)).reverse();
  expect(runs.map(({ status }) => status).join()).toBe(
    'done,killed,done,done,failed,failed,failed,done',
  );
  expect(runs[5].failure).toMatch(/removed or emptied/);
  expect(runs.map(({ spec }) => spec === runs[0].spec).slice(2, 4)).toEqual([true, false]);
  expect(runs[2].steps).toEqual(
    expect.arrayContaining([
      expect.objectContaining({ table: 'visit', read: 4, inserted: 1, updated: 1, deleted: 1 }),
      expect.objectContaining({ table: 'room', read: 2, inserted: 2, deleted: 4 }),
    ]),
  );
}

test('a folder goes on from its files, also after a kill', () => goesOnAndIsAudited(intoFolder()));
test('a .duckdb file goes on from its tables, also after a kill', () =>
  goesOnAndIsAudited(intoDuckDb()));
test("DuckDB's scripts go on from the earlier ones", () => goesOn(duckDbScripts()));

describeDatabases((database, name) => {
  const expectKeys = async () => {
    const insert = (values) =>
      database.run(
        `insert into visit (visit_id, patient_wk, month_wk, place_id) values (${values})`,
      );
    await insert('50, -1, 202001, 1');
    await expect(insert('50, -1, 202001, 1')).rejects.toThrow(/duplicate/i);
    await expect(insert('51, 99, 202001, 1')).rejects.toThrow(/foreign key/i);
  };

  test('a load from files goes on after a kill, with its keys', async () => {
    await goesOnAndIsAudited(await onServer(database, 'files'));
    await expectKeys();
  });

  if (name === 'MariaDB') {
    test('Ctrl-C cancels the statement, and commits no part of a load', async () => {
      const { load, rows, out } = await onServer(database, 'files');
      await load(ward(), FIRST);
      const before = await contentOf(rows);
      // While a trigger runs, only its definer may cancel the statement.
      await database.run(`create definer = reader@'127.0.0.1' trigger slow
        before delete on _warren_ledger for each row do sleep(if(@slept, 0, @slept := 600))`);
      const { child, ended } = startWarren(wardCommand(out, SECOND));
      const sleeping = "select id from information_schema.processlist where state = 'User sleep'";
      await expect.poll(() => database.run(sleeping)).toHaveLength(1);
      child.kill('SIGINT');
      await ended;
      expect(await contentOf(rows)).toEqual(before);
      expect(await database.run(sleeping)).toEqual([]);
    });
  }

  test('the scripts go on, and their tables have their keys', async () => {
    await goesOn(await onServer(database, 'scripts'));
    await expectKeys();
  });

  test('a load inside the database takes over the DDL, and takes turns with the scripts', async () => {
    const [inside, scripts] = [
      await onServer(database, 'inside'),
      await onServer(database, 'scripts'),
    ];
    await runExported(database, await projectFor(starParts(ward())), {
      format: 'ddl',
      maxRejects: undefined,
    });
    await inside.load(ward(), FIRST);
    await database.run('create index own_index on visit (day)');
    await scripts.load(ward(), SECOND);
    expect(written(await inside.load(ward(), SECOND))).toEqual([]);
    expect(await contentOf(inside.rows)).toEqual(AFTER_SECOND);
    await expect(database.run('create index own_index on visit (day)')).rejects.toThrow(
      /own_index/,
    );
  });
});
