import { describe, expect, onTestFinished, test } from 'vitest';
import { needPostgresql, PASSWORD, startPostgresql } from '../database-servers.ts';
import { scratchFolder } from '../scratch-folder.ts';
import { warren } from '../warren.ts';
import { RSCRIPT, runSuite } from './run-r.ts';

const SPEC = `
version: 1
target: cdm-5.4
mappings:
  - from: patients
    to: person
    key: id
    where: last_name <> 'Test'
    fields:
      person_source_value: last_name
      year_of_birth: year(born)
      gender_concept_id: { from: sex, values: { F: 8532, M: 8507 }, else: 0 }
      race_concept_id: 0
      ethnicity_concept_id: 0
  - from: visits
    to: visit_occurrence
    fields:
      person_id: { from: patient, references: person }
      visit_concept_id: 9202
      visit_type_concept_id: 32817
      visit_start_date: { from: end }
      visit_end_date: { from: end }
source:
  - name: patients
    fields:
      - { name: id, type: integer }
      - { name: last_name, type: text }
      - { name: born, type: date }
      - { name: sex, type: text }
      - { name: weight, type: numeric }
  - { name: visits, fields: [{ name: patient, type: integer }, { name: end, type: date }] }
`;

const SOURCE = `
create table patients (id integer, last_name text, born date, sex text, weight numeric);
create table visits (patient integer, "end" date);
insert into patients values (9, 'Left from an earlier run', '1900-01-01', 'M', 1);`;

const CASES = `
set_defaults_patients(sex = "F", born = "1970-02-03")

declareTest(1, "O'Brien is a woman with two visits")
add_patients(id = 100000, last_name = "O'Brien")
for (day in 0:1) add_visits(100000, as.Date("2020-01-01") + day)
expect_person(person_source_value = "O'Brien", gender_concept_id = 8532, location_id = NULL)
expect_count_visit_occurrence(2, person_id = lookup_person("person_id", person_source_value = "O'Brien"))

declareTest(2, "Only she is loaded")
add_patients(id = 2, last_name = "Test")
expect_no_person(person_source_value = "Test")
expect_count_person(1)

declareTest(3, "Wrong on purpose")
expect_person(year_of_birth = 1971)
expect_no_person(year_of_birth = 1970)
expect_count_visit_occurrence(1)

save("insert.sql", generateInsertSql("public", dialect = "postgresql"))
save("test.sql", generateTestSql(dialect = "postgresql"))`;

describe.skipIf(!RSCRIPT || !needPostgresql())('R, PostgreSQL and the generated load', () => {
  test('right expectations pass, and wrong ones fail', async () => {
    const server = await startPostgresql({ hasTls: false });
    onTestFinished(server.stop);
    await server.query(SOURCE);
    const folder = scratchFolder({ 'spec.yaml': SPEC });
    const { saved } = await runSuite(folder, CASES);

    const runScript = (name) => server.query(saved(name));
    await runScript('insert.sql');
    const places = ['--source', server.url, '--out', server.url];
    const load = warren(['run', 'spec.yaml', ...places], { cwd: folder });
    expect(load.status, load.stderr).toBe(0);
    await runScript('test.sql');
    // The second time, test_results is made anew.
    await runScript('test.sql');

    const results = await server.query('select * from test_results order by id, test');
    expect(results.map(({ id, test, status }) => `${id} ${test}: ${status}`)).toEqual([
      '1 Expect 2 visit_occurrence: PASS',
      '1 Expect person: PASS',
      '2 Expect 1 person: PASS',
      '2 Expect No person: PASS',
      '3 Expect 1 visit_occurrence: FAIL',
      '3 Expect No person: FAIL',
      '3 Expect person: FAIL',
    ]);
    expect(results[0].description).toBe("O'Brien is a woman with two visits");

    const { printed } = await runSuite(
      folder,
      `outputTestResultsSummary(DBI::dbConnect(RPostgreSQL::PostgreSQL(),
        host = "127.0.0.1", port = ${server.port}, user = "reader", dbname = "clinic"))`,
      { PGPASSWORD: PASSWORD },
    );
    expect(printed).toMatch(/^FAILED unit tests: 3\/7 \(42.9%\)\n.*Wrong on purpose/s);
  });
});
