import {
  cpSync,
  existsSync,
  mkdirSync,
  renameSync,
  rmSync,
  statSync,
  writeFileSync,
} from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { scratchFolder } from '../scratch-folder.ts';
import { load } from './load-files.ts';
import { CSV, MORE, spec } from './one-person.ts';

test('a swap that was cut short is completed, so the ids that it gave out hold', async () => {
  const { out } = await load(spec, { 'person.csv': CSV });
  const later = join(scratchFolder(), 'later');
  cpSync(out, later, { recursive: true });
  await load(spec, { 'person.csv': `${CSV}z,2002-01-01\n` }, { out: later });
  mkdirSync(join(out, '_warren/ready'));
  renameSync(join(later, '_warren'), join(out, '_warren/ready/records'));
  rmSync(join(out, '_warren/ready/records/lock'));

  const { column } = await load(spec, { 'person.csv': `${MORE}z,2002-01-01\n` }, { out });
  // In the order of the ids.
  expect(column('person', 'born')).toEqual(['2000-01-01', '2002-01-01', '2001-01-01']);
  expect(existsSync(join(out, '_warren/ready'))).toBe(false);
});

test('a source without rows does not empty the target', async () => {
  const { out } = await load(spec, { 'person.csv': CSV });
  const { refusal, rows } = await load(spec, { 'person.csv': 'id,born\n' }, { out });
  expect(refusal).toMatch(/^The source has no rows/);
  expect(rows('person')).toHaveLength(1);
});

test('a target that lost its key map is not renumbered', async () => {
  const { out } = await load(spec, { 'person.csv': CSV });
  rmSync(join(out, '_warren/key_map.csv'));
  await expect(load(spec, { 'person.csv': MORE }, { out })).rejects.toThrow(/key_map.csv/);
});

test("the key map's file is replaced only when there are new keys", async () => {
  const { out } = await load(spec, { 'person.csv': CSV });
  const fileNumber = () => statSync(join(out, '_warren/key_map.csv')).ino;
  const first = fileNumber();
  await load(spec, { 'person.csv': CSV }, { out });
  expect(fileNumber()).toBe(first);

  const { rows } = await load(spec, { 'person.csv': MORE }, { out });
  expect(rows('_warren/key_map').map(({ id }) => id)).toEqual(['1', '2']);
});

test('a very long row among the rejects does not stop the next run', async () => {
  const long = `${CSV}c,${'x'.repeat(2_100_000)}\n`;
  const { out, rejects } = await load(spec, { 'person.csv': long });
  expect(rejects).toMatch(/^1 row rejected/);

  expect((await load(spec, { 'person.csv': MORE }, { out })).rows('person')).toHaveLength(2);
});

test('a key map that was saved with other line ends is read, and one with a word for an id is not', async () => {
  const { out } = await load(spec, { 'person.csv': CSV });
  const file = join(out, '_warren/key_map.csv');
  writeFileSync(file, 'target_table,natural_key,id\r\nperson,b,7\r\n');
  const { column } = await load(spec, { 'person.csv': MORE }, { out });
  expect(column('person', 'person_id')).toEqual(['7', '8']);

  writeFileSync(file, 'target_table,natural_key,id\nperson,b,seven\n');
  await expect(load(spec, { 'person.csv': MORE }, { out })).rejects.toThrow(
    'key_map.csv is not as Warren left it',
  );
});

test("another spec's tables and records stay in a shared target", async () => {
  const { out } = await load(spec, { 'person.csv': CSV });
  const other = { tables: { t: { x: 'text' } }, mappings: [{ from: 's', to: 't', fields: {} }] };
  const { warnings, rows } = await load(other, { 'S.TSV': 'a\tb\nx\t1\n' }, { out });
  expect(warnings).toContainEqual(expect.stringMatching(/^person is from an earlier load/));
  expect(rows('_warren/key_map')).toEqual([{ target_table: 'person', natural_key: 'b', id: '1' }]);
  expect((await load(spec, { 'person.csv': MORE }, { out })).rows('person')).toHaveLength(2);
});
