import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { workbookBytes } from '../report/workbook-file.ts';
import { scratchFolder } from '../scratch-folder.ts';
import { warren } from '../warren.ts';

const SPEC = `# Agreed in the workshop
version: 1
target: cdm-5.4
mappings:
  - from: patients.csv
    to: person
    fields:
      gender_source_value: SEX
source:
  - name: patients.csv
    fields:
      - { name: SEX }
`;

function project() {
  const cwd = scratchFolder({
    'spec.yaml': SPEC,
    'scans/new.xlsx': workbookBytes({
      'Field Overview': [
        ['Table', 'Field'],
        ['patients.csv', 'GENDER'],
      ],
    }),
    'ours.csv': 'table,field,type\nperson,sex,text\n',
  });
  return {
    refit: (...args) => warren(['refit', 'spec.yaml', ...args], { cwd }),
    spec: () => readFileSync(join(cwd, 'spec.yaml'), 'utf8'),
  };
}

test('refit shows the difference and its orphans, and writes nothing', () => {
  const { refit, spec } = project();
  const { status, stdout } = refit('--report', 'scans/new.xlsx');
  expect(status).toBe(0);
  expect(stdout).toMatch(/removed +patients.csv.SEX\n +added +patients.csv.GENDER/);
  expect(stdout).toMatch(/source +patients.csv.SEX +1 mapping/);
  expect(spec()).toBe(SPEC);
});

test('with --apply it keeps orphans, which a later run attaches', () => {
  const { refit, spec } = project();
  refit('--report', 'scans/new.xlsx', '--target', 'ours.csv', '--apply');
  expect(spec()).toContain('gender_source_value: SEX');

  const attach = ['patients.csv.SEX=gender', 'person.gender_source_value=sex'];
  const { stdout } = refit(...attach.flatMap((each) => ['--attach', each]), '--apply');
  expect(stdout).toContain('No orphans');
  expect(spec()).toMatch(/^# Agreed in the workshop\n/);
  expect(spec()).toContain('report: scans/new.xlsx');
  expect(spec()).toContain('sex: GENDER');
});

test.each([
  ['patients.csv.SEX=GENDRE', 'Did you mean "GENDER"?'],
  ['patient.csv.SEX=GENDER', 'Did you mean "patients.csv.SEX"?'],
  ['GENDER', 'Write --attach as'],
])('--attach %s is refused, and nothing is written', (order, remedy) => {
  const { refit, spec } = project();
  const { status, stderr } = refit('--report', 'scans/new.xlsx', '--attach', order, '--apply');
  expect(status).toBe(2);
  expect(stderr).toContain(remedy);
  expect(spec()).toBe(SPEC);
});

test('YAML comments follow a mapping and a field to their new names', () => {
  const commented = SPEC.replace('  - from', '  # People first\n  - from').replace(
    'gender_source_value: SEX',
    '# As registered\n      gender_source_value: SEX # not at birth',
  );
  const cwd = scratchFolder({
    'spec.yaml': commented,
    'ours.csv': 'table,field,type\nwho,sex,text\n',
  });
  const attach = ['--attach', 'person=who', '--attach', 'who.gender_source_value=sex'];
  warren(['refit', 'spec.yaml', '--target', 'ours.csv', ...attach, '--apply'], { cwd });
  expect(readFileSync(join(cwd, 'spec.yaml'), 'utf8')).toContain(`  # People first
  - from: patients.csv
    to: who
    fields:
      # As registered
      sex: SEX # not at birth
`);
});
