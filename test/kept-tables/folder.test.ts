import { mkdirSync, readdirSync, readFileSync, rmSync, statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { readRuns } from '../../host/run/read-runs.ts';
import { warren } from '../warren.ts';
import { killSecondLoad, wardCommand } from './kills.ts';
import { AFTER_SECOND, contentOf, FIRST, SECOND, ward } from './ward.ts';
import { intoFolder } from './ways.ts';

let files: Map<string, Buffer>;

/** A new folder as the first load leaves it. */
async function loaded() {
  const target = intoFolder();
  if (!files) {
    await target.load(ward(), FIRST);
    const paths = readdirSync(target.out, { recursive: true }).filter((it) => /\.\w+$/.test(it));
    files = new Map(paths.map((path) => [path, readFileSync(join(target.out, path))]));
  }
  mkdirSync(join(target.out, '_warren'), { recursive: true });
  for (const [path, bytes] of files) writeFileSync(join(target.out, path), bytes);
  return target;
}

test('a kill between the records and the tables is made good', async () => {
  const target = await loaded();
  await killSecondLoad(target, 'ready.tables.visit\\.csv', { isCommitted: true });
  expect(readFileSync(target.file('visit'))).toEqual(files.get('visit.csv'));
  await target.load(ward(), SECOND);
  expect(await contentOf(target.rows)).toEqual(AFTER_SECOND);
});

test('the command says what changed, leaves other kept files alone, and lists its runs', async () => {
  const { out, file } = await loaded();
  const month = statSync(file('dim_month')).ino;
  const { stdout } = warren(wardCommand(out, SECOND));
  expect(stdout).toMatch(/^kept table +inserted +updated +deleted$[\s\S]*^visit +1 +1 +1$/m);
  expect(statSync(file('dim_month')).ino).toBe(month);
  expect(warren(['runs', out, '--last', '1']).stdout).toMatch(
    /^Run 2: done[\s\S]*visit +4 +1 +1 +1 +0/,
  );
});

test.for([
  ['saved again with other line ends', 'visit.csv', (text) => text.replaceAll('\n', '\r\n')],
  ['without its leading zeros', 'dim_patient.csv', (text) => text.replace('007', '7')],
  ['cut short', '_warren/key_map.csv', (text) => text.replace(/.*\n$/, '')],
  ['edited', '_warren/shapes.csv', (text) => text.replace('kept', 'Kept')],
  ['removed', '_warren/shapes.csv', undefined],
])('a file that was %s stops the run, and is named', async ([, path, change]) => {
  const { out, load } = await loaded();
  const file = join(out, path);
  if (change) writeFileSync(file, change(readFileSync(file, 'utf8')));
  else rmSync(file);
  const name = path.replace(/.*\/|\.csv/g, '');
  await expect(load(ward(), SECOND)).rejects.toThrow(new RegExp(`${name}.*Restore it.*--rebuild`));
  expect((await readRuns({ out }))[0].failure).toContain(name);
  expect(readFileSync(join(out, 'place.csv'))).toEqual(files.get('place.csv'));
});

test.for([
  [ward({ fee: 'float' }), /fee has changed from decimal\(20,4\) to float.*--rebuild/],
  [ward({ field: '- { name: n, type: text, required: true }', rule: 'n: id' }), /n is required/],
  [ward().replace(/ +incremental:.*\n/, ''), /place has kept its rows.*--force/],
])('a change that would lose kept rows is refused (%#)', async ([yaml, message]) => {
  await expect((await loaded()).load(yaml, FIRST)).rejects.toThrow(message);
});

test('a field that is added before others leaves their values where they are', async () => {
  const { load, rows } = await loaded();
  const note = '- { name: note, type: text }';
  const widened = ward().replace(note, `- { name: remark, type: text }\n      ${note}`);
  await load(widened, FIRST);
  await load(widened, SECOND);

  expect(await contentOf(rows)).toEqual(AFTER_SECOND);
  expect((await rows('visit', ['remark'])).flat().join('')).toBe('');
});

test("a view does not replace someone else's file", async () => {
  const { out, file, load } = intoFolder();
  mkdirSync(out);
  writeFileSync(file('visit_month'), 'mine');
  await expect(load(ward(), FIRST)).rejects.toThrow(/visit_month, which is not Warren's view/);
  expect(readdirSync(out)).toEqual(['visit_month.csv']);
});
