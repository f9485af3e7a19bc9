import { appendFileSync, cpSync, writeFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { generate } from '../../api/index.ts';
import { project, SPEC } from './project.ts';

const people = (blood) => `id,name,blood_group\n${`1,x,${blood}\n`.repeat(30)}`;

test('a document shows a report outside the folder only to a spec that was made from it', async () => {
  const { warren, path, read } = project({ 'a/people.csv': people('ABneg') });
  await warren(['scan', 'a', '--person-key', 'none', '--out', 'here/scan/r.xlsx']);
  await warren(['new', 'here/scan/r.xlsx', '--out', 'here/specs/a.yaml']);
  cpSync(path('here'), path('there'), { recursive: true });
  async function document(spec) {
    const options = { spec: path(spec), format: 'html', out: path('etl.html'), force: true };
    const { warnings } = await generate(options);
    return { showsValues: read('etl.html').includes('ABneg'), warnings };
  }
  const shown = { showsValues: true, warnings: [] };
  const refused = { showsValues: false, warnings: [expect.stringContaining('is outside')] };

  expect(await document('there/specs/a.yaml')).toEqual(shown);
  writeFileSync(path('there/specs/b.yaml'), read('here/specs/a.yaml').replace(/#sha256=\w+/, ''));
  expect(await document('there/specs/b.yaml')).toEqual(refused);
  await warren(['refit', 'there/specs/b.yaml', '--report', 'there/scan/r.xlsx', '--apply']);
  expect(await document('there/specs/b.yaml')).toEqual(shown);
  appendFileSync(path('there/scan/r.xlsx'), 'changed');
  expect(await document('there/specs/a.yaml')).toEqual(refused);
});

test.each([['check'], ['suggest'], ['test', '--init']])(
  '%s warns once of a missing report',
  async (...command) => {
    const { warren } = project({ 'spec.yaml': `${SPEC}report: Left.xlsx\n` });
    const { status, stderr } = await warren([...command, 'spec.yaml']);
    expect(status).toBe(0);
    expect(stderr.match(/Left.xlsx was not found.*warren refit SPEC --report/g)).toHaveLength(1);
  },
);
