import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { parseSpec } from '../../spec/mapping/parse-spec.ts';
import { oneTable, workbookBytes } from '../report/workbook-file.ts';
import { scratchFolder } from '../scratch-folder.ts';
import { specText } from '../spec-text.ts';
import { warren } from '../warren.ts';
import { person } from './person-mapping.ts';

const source = [
  { name: 't', fields: [{ name: 'id' }, { name: 'sex' }, { name: 'born', type: 'DATE' }] },
];
const WITHOUT_U = { gender_concept_id: { from: 'sex', values: { M: 8507, F: 8532 } } };

function folderWith(mappings) {
  const values = [['sex', 'Frequency'], ...['M', 'F', 'U'].map((value) => [value, 30])];
  return scratchFolder({
    'spec.yaml': specText({ report: 'r.xlsx', source, mappings }),
    'r.xlsx': workbookBytes(oneTable(['sex', 'id', 'born'], values)),
  });
}

const checkIn = (cwd, ...flags) => warren(['check', 'spec.yaml', ...flags], { cwd });
const check = (mappings, ...flags) => checkIn(folderWith(mappings), ...flags);

test('warren check fails on a mistake and points to it, but accepts prose', () => {
  expect(check([person({ day_of_birth: '1 + dai(born)' })])).toMatchObject({
    status: 1,
    stdout: expect.stringContaining('    1 + dai(born)\n        ^^^\n'),
  });
  const prose = [{ from: 't', to: 'person', logic: 'One each.' }];
  expect(check(prose)).toMatchObject({
    status: 0,
    stdout: expect.stringMatching(/cannot run yet/),
  });
  expect(check(prose, '--strict').status).toBe(1);
});

test('the report shows up values that no rule covers, and literals that it never saw', () => {
  const { status, stdout } = check([person(WITHOUT_U, { where: "sex <> 'u'" })]);
  expect(stdout).toMatch(/warning: p: The report lists no "u" in sex/);
  expect(stdout).toMatch(/warning: p, gender_concept_id: The value map lacks "U"/);
  expect(status).toBe(0);
});

test('warren check numbers its fixes, and --fix applies one', () => {
  const cwd = folderWith([person(WITHOUT_U)]);
  expect(checkIn(cwd).stdout).toContain('    --fix 1: Add it as 0\n');
  expect(checkIn(cwd, '--fix', '2').status).toBe(2);
  expect(checkIn(cwd, '--fix', '1').stdout).toMatch(/Warnings: 0/);
  const { fields } = parseSpec(readFileSync(join(cwd, 'spec.yaml'), 'utf8')).mappings[0];
  expect(fields[0].rule.entries.at(-1)).toEqual({ from: 'U', to: '0' });
});
