import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { walkXml } from '../../engines/xlsx/walk-xml.ts';
import { warren } from '../warren.ts';
import { casesFolder } from './clinic-in-small.ts';

const statuses = ({ cases }) => Object.fromEntries(cases.map((it) => [it.name, it.status]));

test('each case is loaded as if it were the only one', async () => {
  const results = await casesFolder(`
cases:
  - name: ids start at 1
    given: { patients: [{ id: b }, { id: a }], visits: { patient: b } }
    expect:
      person: [{ person_id: 1, person_source_value: a }, { person_id: 2, person_source_value: b }]
      visit_occurrence: { person_id: { person: { person_source_value: b } } }
    expectCount: { person: 2 }
  - name: the same key again is no repeat
    given: { patients.csv: { id: b, SEX: F, born: 1975-03-04 } }
    expect:
      person: { person_id: 1, gender_concept_id: 8532, birth_datetime: 1975-03-04, location_id: null }
    expectNo: { visit_occurrence: {} }
    expectRejected: 0
  - name: another case's patient is not there
    given: { visits: { patient: b } }
    expectCount: { visit_occurrence: 0 }
    expectRejected: 1
  - name: defaults join, and keys count up
    given: { patients: [{}, { sex: F }, { id: "007" }], visits: [{}, {}] }
    expect: { person: { person_source_value: 007 } }
    expectCount:
      person: { rows: 2, where: { gender_concept_id: 8507 } }
      visit_occurrence: 2
`).run();
  expect(results.cases.filter(({ status }) => status !== 'passed')).toEqual([]);
  expect(results.cases).toHaveLength(4);
});

test('a case fails for each kind of expectation that does not hold', async () => {
  const results = await casesFolder(`
defaults: { patients.csv: { sex: F } }
cases:
  - { name: value, given: { patients: {} }, expect: { person: { gender_concept_id: 8507 } } }
  - { name: twice, given: { patients: {} }, expect: { person: [{}, {}] } }
  - { name: none, given: { patients: {} }, expectNo: { person: { gender_concept_id: 8532 } } }
  - { name: count, given: { patients: {} }, expectCount: { person: 2 } }
  - { name: rejected, given: { patients: { born: soon } }, expectRejected: 0 }
  - { name: text, given: { patients: { id: "7" } }, expect: { person: { person_source_value: 007 } } }
  - name: lookup
    given: { patients: [{}, {}], visits: { patient: 2 } }
    expect: { visit_occurrence: { person_id: { person: { person_source_value: 1 } } } }
  - name: specific last
    given: { patients: [{ sex: M }, {}] }
    expect: { person: [{}, { gender_concept_id: 8507 }] }
  - { name: later, pending: Decide., given: { patients: {} }, expect: { person: {} } }
`).run();
  const failed = ['value', 'twice', 'none', 'count', 'rejected', 'text', 'lookup'];
  expect(statuses(results)).toEqual({
    ...Object.fromEntries(failed.map((name) => [name, 'failed'])),
    'specific last': 'passed',
    later: 'pending',
  });
  expect(results.cases[4].lost).toEqual([expect.stringMatching(/rejected 1 row.*born is not a/)]);
});

test('a mistake in the file is refused with its line, so that no case passes by it', async () => {
  const run = casesFolder(`cases:
  - name: a
    given: { patiens.csv: {}, visits: { patinet: 1 } }
    expectNo: { person: { year_of_brith: 1, birth_datetime: 01/02/2020 } }
  - name: b
    given: {}
`).run();
  await expect(run).rejects.toThrow(
    /line 4: .*Did you mean "patients.csv".*line 4: .*"patient".*line 5: .*"year_of_birth".*line 5: .*2020-12-31.*line 6: It expects nothing/s,
  );
  await expect(casesFolder('cases: [{ name: a, given: {}, expectno: {} }]').run()).rejects.toThrow(
    /Did you mean "expectNo"/,
  );
});

test('a reference that is not given finds the first row, whatever its key', async () => {
  const results = await casesFolder(`
cases:
  - name: named
    given: { patients: [{ id: z }, { id: a }], visits: {} }
    expect: { visit_occurrence: { person_id: { person: { person_source_value: z } } } }
  - name: a counted key avoids a given one
    given: { patients: [{}, { id: 1 }], visits: {} }
    expect: { visit_occurrence: { person_id: { person: { person_source_value: 2 } } } }
    expectRejected: 0
`).run();
  expect(results.cases.filter(({ status }) => status !== 'passed')).toEqual([]);
});

test('an expectation that checks nothing neither passes nor covers', async () => {
  const { cases, coverage } = await casesFolder(`
cases:
  - name: a slip in a look-up
    pending: false
    given: { patients: { id: A }, visits: {} }
    expectNo: { visit_occurrence: { person_id: { person: { person_source_value: a } } } }
  - name: counts a table that the filter does not guard
    given: { patients: [{}, { status: test }] }
    expect: { person: {} }
    expectNo: { visit_occurrence: {} }
`).run();
  expect(cases.map(({ status }) => status)).toEqual(['failed', 'passed']);
  expect(cases[0].mismatches[0].message).toMatch(/no person with person_source_value a to look up/);
  expect(coverage.gaps[0].rules).toContain("the filter status <> 'test'");
  const emptyList = 'cases: [{ name: a, given: {}, expect: { death: [], person: {} } }]';
  await expect(casesFolder(emptyList).run()).rejects.toThrow(/An empty list expects nothing/);
});

test('coverage names what no case both reaches and checks', async () => {
  const { coverage } = await casesFolder(`
cases:
  - name: a man
    given: { patients: { sex: M }, visits: {} }
    expect: { person: { gender_concept_id: 8507, year_of_birth: 1980, race_concept_id: 0 } }
  - { name: later, pending: Decide., given: { patients: {}, visits: {} }, expect: { visit_occurrence: {} } }
`).run();
  expect(coverage.gaps).toEqual([
    {
      mapping: 'patients.csv to person',
      rules: [
        'birth_datetime',
        'gender_concept_id for "male"',
        'gender_concept_id for "F"',
        'gender_concept_id for any other value',
        'ethnicity_concept_id',
        'person_source_value',
        "the filter status <> 'test'",
      ],
    },
    { mapping: 'visits.csv to visit_occurrence' },
  ]);
  expect(coverage.mappings).toEqual({ covered: 1, total: 2 });
});

test('starter cases pass or wait for a person, and fail when a rule is broken', async () => {
  const project = casesFolder();
  expect(await project.init()).toMatchObject({ cases: 8, pending: 1 });
  const results = await project.run();
  expect(results.cases.filter(({ status }) => status !== 'passed')).toMatchObject([
    { name: 'patients.csv to person: worked-out fields', status: 'pending' },
  ]);
  expect(results.coverage.gaps).toEqual([
    { mapping: 'patients.csv to person', rules: ['year_of_birth'] },
  ]);
  await expect(project.init()).rejects.toThrow(/already exists/);

  const failures = async (from, to) => {
    project.edit(from, to);
    return (await project.run()).cases.filter((it) => it.status === 'failed').map((it) => it.name);
  };
  expect(await failures('F: 8532', 'F: 8507')).toEqual([expect.stringMatching(/for "F"/)]);
  expect(await failures("<> 'test'", "<> 'tset'")).toEqual([expect.stringMatching(/the filter/)]);
  expect(await failures('9202', '9201')).toEqual(['visits.csv to visit_occurrence']);
});

test('a spec whose vocabulary is optional is tested without one, and its lookups wait for a person', async () => {
  const project = casesFolder();
  project.edit(
    /^version: 1$(.*)visit_concept_id: 9202/ms,
    'version: 1\noptionalVocabulary: true$1visit_concept_id: { from: id, vocabulary: Visit }',
  );
  await project.init();
  const { cases } = await project.run();
  expect(cases.filter(({ status }) => status !== 'passed')).toMatchObject([
    { name: 'patients.csv to person: worked-out fields', status: 'pending' },
    { name: 'visits.csv to visit_occurrence: worked-out fields', status: 'pending' },
  ]);
});

test('the command shows the expected row beside the nearest, and writes JUnit XML', () => {
  const { folder, specPath, path } = casesFolder(`
cases:
  - name: O'Brien <b> & "co"
    given: { patients: [{ sex: M, born: 1970-01-01 }, { sex: F, born: 1971-01-01 }] }
    expect: { person: { person_source_value: 2, gender_concept_id: 8532, year_of_birth: 1999 } }
  - { name: fine, given: { patients: {} }, expectCount: { person: 1 } }
  - { name: later, pending: Decide., given: {} }
`);
  const junit = join(folder, 'junit.xml');
  const { status, stdout } = warren(['test', specPath, path, '--junit', junit]);
  expect(status).toBe(1);
  expect(stdout).toMatch(
    /expected +actual\n +person_source_value +2 +2\n.*\n +> +year_of_birth +1999 +1971/,
  );
  expect(stdout).toContain('1 passed, 1 failed, 1 pending');

  const tags = [];
  walkXml(readFileSync(junit), { open: (tag, attributes) => tags.push([tag, attributes().name]) });
  expect(tags.slice(2)).toEqual([
    ['testcase', "O'Brien &lt;b&gt; &amp; &quot;co&quot;"],
    ['failure', undefined],
    ['testcase', 'fine'],
    ['testcase', 'later'],
    ['skipped', undefined],
  ]);
});
