import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { runLoad } from '../../host/run/run-load.ts';
import { PASSWORD } from '../database-servers.ts';
import { scratchFolder } from '../scratch-folder.ts';
import { projectOf, specText } from '../spec-text.ts';
import { startWarren } from '../start-warren.ts';
import { suiteServer } from '../suite-server.ts';
import { until } from '../until.ts';
import {
  coded,
  folderOf,
  NEWCOMER,
  PATIENTS,
  PERSONS,
  person,
  SPEC,
  tablesOf,
  target,
  VOCABULARY,
} from './server-clinic.ts';
import { createSchema, SERVERS } from './server-schemas.ts';

for (const kind of SERVERS) {
  describe.skipIf(!kind.isThere)(kind.name, () => {
    const server = suiteServer(() => kind.start({ hasTls: false }));
    let count = 0;

    const schemaWith = (tables = {}) => createSchema(kind, server, `s${++count}`, tables);
    const run = (source, out, { spec = SPEC, onStep = () => {}, ...options } = {}) =>
      runLoad({ project: projectOf(spec), source, out: out.url, ...options }, ({ step }) =>
        onStep(step),
      );
    const RECORDS = ['key_map', 'ledger', 'rejects', 'runs', 'steps'];
    const OWN = [...RECORDS.map((name) => `_warren_${name}`), 'person', 'visit'];

    describe.each(['from files', 'inside the database'])('%s', (way) => {
      const isInside = way !== 'from files';
      const sourceOf = async (patients) =>
        isInside ? (await schemaWith(tablesOf(patients))).url : folderOf(tablesOf(patients));

      test('rows arrive exactly, keep their ids and get their keys, and a failed run changes nothing', async () => {
        const out = await schemaWith({ notes: [['text'], ['mine']] });
        const first = await run(await sourceOf(PATIENTS), out);
        expect(first.refusal).toBeUndefined();
        expect(first.notes.includes('The load ran inside the database.')).toBe(isInside);
        expect(JSON.stringify(first)).not.toContain(encodeURIComponent(PASSWORD));
        expect(await out.persons()).toEqual(PERSONS);
        await out.ask('create view $.names as select name from $.person');

        const dirty = await sourceOf([...PATIENTS, NEWCOMER, ['x', 'Secret', 'Smarch', '', '']]);
        const failed = await run(dirty, out);
        expect(failed.refusal).toMatch(/rejected 1 of 4 rows/);
        expect(JSON.stringify(failed)).not.toMatch(/Secret|Smarch/);
        expect(await out.persons()).toEqual(PERSONS);
        expect(await out.ask('select * from $._warren_key_map')).toHaveLength(4);
        expect(await out.ask('select content from $._warren_failed_rejects')).toEqual([
          { content: expect.stringContaining('Smarch') },
        ]);

        await run(dirty, out, { maxRejects: '1' });
        expect(await out.persons()).toMatchObject([...PERSONS, { person_id: 3, name: 'New' }]);
        expect(await out.ask('select * from $._warren_key_map')).toHaveLength(5);
        expect(await out.ask('select * from $._warren_rejects')).toHaveLength(1);
        expect(await out.ask('select * from $.names')).toHaveLength(3);
        expect(await out.ask('select * from $.notes')).toEqual([{ text: 'mine' }]);
        expect(await out.tables()).toEqual([...OWN, 'names', 'notes'].sort());
        await expect(out.ask('insert into $.visit values (1, 1, null)')).rejects.toThrow(
          /duplicate/i,
        );
        await expect(out.ask('insert into $.visit values (9, 9, null)')).rejects.toThrow(
          /foreign key/,
        );
      });

      const signal = isInside ? 'SIGINT' : 'SIGKILL';
      test(`${signal} as it swaps leaves the earlier load, and meanwhile a second run is refused`, async () => {
        const out = await schemaWith();
        const source = await sourceOf(PATIENTS);
        await run(source, out);
        const cwd = scratchFolder({ 'spec.yaml': specText(SPEC) });
        const more = await sourceOf([...PATIENTS, NEWCOMER]);

        // A reader's open transaction holds the swap up.
        const reader = await server.connect();
        await reader.query('begin');
        await reader.query(`select * from ${out.name}.visit`);
        const args = ['run', 'spec.yaml', '--source', more, '--out', out.url];
        const { child, ended } = startWarren(args, { cwd });
        const waiting = () => server.query(kind.waiting);
        await expect.poll(waiting).not.toEqual([]);
        await expect(run(source, out)).rejects.toThrow(/in use by another run/);
        child.kill(signal);
        await ended;
        await expect.poll(waiting).toEqual([]);
        await reader.end();

        expect(await out.persons()).toEqual(PERSONS);
        if (signal === 'SIGINT') expect(await out.tables()).toEqual(OWN);
        await until(() => run(more, out));
        expect(await out.persons()).toHaveLength(3);
        expect(await out.tables()).toEqual(OWN);
      });

      test('the vocabulary is a download or a schema', async () => {
        const [source, out] = [await sourceOf(PATIENTS), await schemaWith()];
        const spec = { target, mappings: [person, coded] };
        const download = folderOf(VOCABULARY);
        const imports = [];
        for (const vocabulary of [download, download, (await schemaWith(VOCABULARY)).url]) {
          const steps = [];
          await run(source, out, { spec, vocabulary, onStep: (step) => steps.push(step) });
          imports.push(steps.filter((step) => step.startsWith('Importing')).length);
          const kinds = await out.ask(
            'select kind_concept_id as id from $.visit order by visit_id',
          );
          expect(kinds).toEqual([{ id: 7 }, { id: 0 }]);
        }
        expect(imports).toEqual([2, 0, 0]);
      });
    });

    test('typed columns are read exactly, inside the database and on their way to a folder', async () => {
      const source = await schemaWith();
      await source.ask(`create table $.patients (id bigint, name decimal(30, 2), born date, kg ${kind.singleFloat}, alive boolean);
        insert into $.patients values (9007199254740993, 12345678901234567890.10, '1900-01-01', 1.2345678, true)`);
      const spec = { target, mappings: [person] };
      const expected = {
        name: '12345678901234567890.10',
        born: '1900-01-01',
        kg: 1.2345678,
        alive: 1,
      };
      const out = await schemaWith();
      await run(source.url, out, { spec });
      expect(await out.persons()).toMatchObject([expected]);
      const folder = join(scratchFolder(), 'out');
      await run(source.url, { url: folder }, { spec });
      expect(readFileSync(join(folder, 'person.csv'), 'utf8')).toContain(
        '1,12345678901234567890.10,1900-01-01,1.2345678,true',
      );
      expect(readFileSync(join(folder, '_warren/key_map.csv'), 'utf8')).toContain(
        '9007199254740993',
      );
    });

    test("what is not the spec's own is never replaced", async () => {
      const files = folderOf(tablesOf(PATIENTS));
      const out = await schemaWith({ ...tablesOf(PATIENTS), person: [['id'], ['theirs']] });
      await expect(run(files, out)).rejects.toThrow(
        /holds a table person that Warren did not load/,
      );
      const ontoItself = {
        target,
        mappings: [{ from: 'person', to: 'person', fields: { born: 'id' } }],
      };
      await expect(run(out.url, out, { spec: ontoItself, force: true })).rejects.toThrow(
        /which it reads/,
      );
      expect(await out.ask('select * from $.person')).toEqual([{ id: 'theirs' }]);

      await run(files, out, { force: true });
      await out.ask(
        'create table $.mine (id integer, foreign key (id) references $.person (person_id))',
      );
      await expect(run(files, out, { force: true })).rejects.toThrow(
        /mine has a foreign key to person/,
      );
      await out.ask('drop table $.mine; drop table $._warren_key_map');
      await expect(run(files, out)).rejects.toThrow(/lost its table _warren_key_map/);
    });

    test('a wrong password is not shown', async () => {
      const url = server.url.replace(encodeURIComponent(PASSWORD), 'hunter2');
      await expect(run(folderOf(tablesOf(PATIENTS)), { url })).rejects.toThrow(
        /^(?!.*hunter2).*refused the login/,
      );
    });

    if (kind.name === 'MariaDB') {
      test('a server that takes no file gets the same rows by inserts', async () => {
        const out = await schemaWith();
        await server.query('set global local_infile = 0');
        await run(folderOf(tablesOf(PATIENTS)), out).finally(() =>
          server.query('set global local_infile = 1'),
        );
        expect(await out.persons()).toEqual(PERSONS);
      });

      test('a row that is too long for an insert is refused with the setting to change', async () => {
        const out = await schemaWith();
        const long = ['c', 'x'.repeat(600_000), '2001-01-01', '', ''];
        await server.query('set global local_infile = 0, global max_allowed_packet = 1048576');
        const loading = run(folderOf(tablesOf([...PATIENTS, long])), out).finally(() =>
          server.query('set global local_infile = 1, global max_allowed_packet = default'),
        );
        await expect(loading).rejects.toThrow('Raise max_allowed_packet, or turn local_infile on.');
      });
    } else {
      test('the rights and indexes of a table last from one load to the next', async () => {
        const [files, out] = [folderOf(tablesOf(PATIENTS)), await schemaWith()];
        await run(files, out);
        await out.ask('create role analyst; grant select on $.person to analyst');
        await out.ask('create unique index once on $.person (born)');
        await run(files, out);
        expect(
          await out.ask("select has_table_privilege('analyst', '$.person', 'select') as may"),
        ).toEqual([{ may: true }]);
        const twins = folderOf(tablesOf([...PATIENTS, ['c', '', '1999-01-01', '', '']]));
        await expect(run(twins, out)).rejects.toThrow('a unique index that was added');

        await out.ask('alter table $.person add more text; create view $.v as table $.person');
        await expect(run(files, out)).rejects.toThrow(/person change, but the view .*v reads it/);
      });
    }
  });
}
