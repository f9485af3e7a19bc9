import Papa from 'papaparse';
import { describe, expect, test } from 'vitest';
import { quoteIdentifier } from '../../engines/dialects/quote.ts';
import { withDuckDb } from '../../engines/duckdb/duckdb.ts';
import { workbookBytes } from '../report/workbook-file.ts';
import { scratchFolder } from '../scratch-folder.ts';
import { RSCRIPT, runSuite } from './run-r.ts';

const SPEC = `
version: 1
report: report.xlsx
target: cdm-5.4
mappings:
  - from: Patients.csv
    to: person
    fields: { person_source_value: Id, year_of_birth: year(BORN), gender_source_value: SEX }
source:
  - name: Patients.csv
    fields:
      - { name: Id, type: VARCHAR }
      - { name: BORN, type: DATE }
      - { name: SEX, type: VARCHAR }
      - { name: Last Name, type: VARCHAR }
      - { name: end, type: VARCHAR }
  - { name: visits.sas7bdat, fields: [{ name: cost, type: REAL }] }
`;

// As WhiteRabbit writes it: names and rare values are listed.
const REPORT = workbookBytes({
  'Field Overview': [
    ['Table', 'Field', 'Type', 'N rows'],
    ...['Id', 'SEX', 'Last Name', 'end'].map((field) => ['Patients.csv', field, 'VARCHAR', 900]),
  ],
  'Patients.csv': [
    ['Id', 'Frequency', 'SEX', 'Frequency', 'Last Name', 'Frequency', 'end', 'Frequency'],
    ['List truncated...', null, 'F', 500, 'Plantedname', 300, 'Plantedrarity', 6],
  ],
});

const clinic = () => scratchFolder({ 'spec.yaml': SPEC, 'report.xlsx': REPORT });
const lines = (text) => text.trimEnd().split('\n');

describe.skipIf(!RSCRIPT)('the R test framework', () => {
  test('a suite written for Rabbit-in-a-Hat gives SQL Server SQL and its overviews', async () => {
    const { printed, saved } = await runSuite(
      clinic(),
      `declareTest(101, "A person''s year")
      add_patients(id = 100000, born = as.Date("1970-02-03"), last_name = "O''Brien")
      set_defaults_patients(sex = "M", end = NULL)
      add_patients("2", last_name = "D'Arcy")
      expect_person(person_source_value = 100000, year_of_birth = 1970, day_of_birth = NULL)
      declareTest(102, "=Others")
      add_visits.sas7bdat(cost = lookup_person("person_id", location_id = NULL))
      expect_no_person(gender_source_value = "X")
      expect_count_death(2, person_id = lookup_person("person_id",
        location_id = lookup_location("location_id", zip = "1")))
      save("insert", generateInsertSql("src"))
      save("test", generateTestSql())
      exportTestsOverviewToFile("overview")
      write.csv(summaryTestFramework(), "summary")
      cat(getUntestedSourceFields(), getUntestedTargetFields(), get_defaults_patients()$sex)
      initFramework()
      cat("", nrow(getTestsOverview()), get_defaults_patients()$sex)`,
    );
    const insert = 'INSERT INTO src.patients(id, born, sex, "last name", "end") VALUES';
    expect(lines(saved('insert'))).toEqual([
      'TRUNCATE TABLE src.patients;',
      'TRUNCATE TABLE src.visits;',
      "-- 101: A person's year",
      `${insert} ('100000', '1970-02-03', 'F', 'O''Brien', '');`,
      `${insert} ('2', NULL, 'M', 'D''Arcy', NULL);`,
      '-- 102: =Others',
      'INSERT INTO src.visits(cost) VALUES ((SELECT person_id FROM src.person WHERE location_id IS NULL));',
    ]);
    const [drop, create, , first, , second, third] = lines(saved('test'));
    expect(drop).toBe("IF OBJECT_ID('test_results', 'U') IS NOT NULL DROP TABLE test_results;");
    expect(create).toMatch(/^CREATE TABLE test_results \(id INT, description .*, test .*, status/);
    expect(first).toContain("SELECT 101 AS id, 'A person''s year' AS description, 'Expect person'");
    expect(first).toContain("year_of_birth = '1970' AND day_of_birth IS NULL AND person_source");
    expect(second).toContain("'Expect No person' AS test, CASE WHEN n = 0 THEN 'PASS'");
    expect(third).toContain("location_id = (SELECT location_id FROM location WHERE zip = '1'))");
    expect(Papa.parse(saved('overview').trim()).data).toEqual([
      ['testId', 'testDescription', 'testType', 'testTable'],
      ['101', "A person''s year", 'Expect', 'person'],
      ['102', "'=Others", 'Expect No', 'person'],
      ['102', "'=Others", 'Expect 2', 'death'],
    ]);
    expect(Object.fromEntries(Papa.parse(saved('summary').trim()).data)).toEqual({
      '': 'summary',
      n_tests: '3',
      n_cases: '2',
      n_source_fields_tested: '2',
      n_source_fields_mapped_from: '3',
      'source_coverage (%)': '66.67',
      n_target_fields_tested: '2',
      n_target_fields_mapped_to: '3',
      'target_coverage (%)': '66.67',
    });
    expect(printed).toBe('patients.sex person.gender_source_value M 0 F');
    expect(saved('r-tests/TestFramework.R')).not.toMatch(/Planted|List truncated/);
  });

  test('the dialect that it was generated for is its default, under any of its names', async () => {
    const suite = 'writeLines(generateInsertSql()[1])';
    const { printed } = await runSuite(clinic(), suite, {}, { dialect: 'mssql' });
    expect(printed).toBe('DELETE FROM [patients] WHERE 1 = 1;\n');
  });

  test('each dialect gets its own quotes and literals, and mistakes are named', async () => {
    const { printed } = await runSuite(
      clinic(),
      String.raw`add_patients(id = "a\\'b", born = "1970-02-03")
      for (dialect in c("postgresql", "MySQL", "sql server", "oracle", "bigquery")) {
        writeLines(generateInsertSql(dialect = dialect)[3])
      }
      why <- function(call) writeLines(tryCatch(call, error = conditionMessage))
      why(generateTestSql(dialect = "access"))
      why(add_patients(id = 1:2))
      why(expect_count_person("1; --"))`,
    );
    expect(lines(printed).map((line) => line.replace(/, \S+sex.*VALUES|, N?'F'.*/gi, ''))).toEqual([
      String.raw`INSERT INTO "patients"("id", "born" ('a\''b', '1970-02-03'`,
      "INSERT INTO `patients`(`id`, `born` ('a\\\\\\'b', '1970-02-03'",
      String.raw`INSERT INTO [patients]([id], [born] (N'a\''b', N'1970-02-03'`,
      String.raw`INSERT INTO "PATIENTS"("ID", "BORN" ('a\''b', DATE '1970-02-03'`,
      "INSERT INTO `patients`(`id`, `born` ('a\\\\\\'b', DATE '1970-02-03'",
      expect.stringMatching(/^There is no dialect "access". Choose from: duckdb, postgresql/),
      'Give one value for id, not 2.',
      'rowCount must be a whole number of 0 or more.',
    ]);
  });

  test('where the spec describes no source, its tables are those that it reads', async () => {
    const spec = `version: 1
target: cdm-5.4
mappings:
  - { from: a.csv, to: person, key: id, where: kind = 'x', fields: { year_of_birth: year(born) } }
  - { from: b.csv, to: location, fields: { city: town } }`;
    const { printed } = await runSuite(
      scratchFolder({ 'spec.yaml': spec }),
      'cat(sort(names(formals(add_a))), "|", names(formals(add_b)))',
    );
    expect(printed).toBe('born id kind | town');
  });

  const NAMES = [
    '2nd dose',
    'function',
    'missing',
    'offset',
    '...',
    '$',
    'a b',
    'a-b',
    'größe',
    'x"); stop("`\n',
    "it's",
  ];
  const VALUES = [
    "O'Brien",
    "12''",
    'a\\b"c',
    'é😀',
    'x\ny',
    '`',
    '{%s}',
    'a;b',
    '#',
    '--',
    'NULL',
  ];
  const TABLE = '2 o\'clock/"x"';

  test.each(['C.UTF-8', 'C'])(
    'any name and value arrives as it is, in locale %s',
    async (LC_ALL) => {
      const source = [{ name: TABLE, fields: NAMES.map((name) => ({ name, type: 'VARCHAR' })) }];
      const sheet = '2 o\'clock_"x"';
      const folder = scratchFolder({
        'spec.yaml': JSON.stringify({
          version: 1,
          report: 'report.xlsx',
          target: 'cdm-5.4',
          source,
        }),
        'report.xlsx': workbookBytes({
          'Field Overview': [
            ['Table', 'Field', 'Type'],
            ...NAMES.map((name) => [TABLE, name, 'VARCHAR']),
          ],
          [sheet]: [
            NAMES.flatMap((name) => [name, 'Frequency']),
            VALUES.flatMap((value) => [value, 90]),
          ],
        }),
      });
      const { saved } = await runSuite(
        folder,
        `add_2_o_clock__x_()
      add_2_o_clock__x_(\`function\` = "f", missing = "m", a_b_2 = "ü", \`größe\` = "g")
      save("insert", generateInsertSql(dialect = "duckdb"))
      writeSourceCsv("files", separator = ";")`,
        { LC_ALL },
      );
      const rows = [VALUES, Object.assign([...VALUES], { 1: 'f', 2: 'm', 7: 'ü', 8: 'g' })];
      const file = saved("files/2 o'clock__x_.csv").trimEnd();
      expect(Papa.parse(file, { delimiter: ';' }).data).toEqual([NAMES, ...rows]);

      const table = quoteIdentifier(TABLE);
      const columns = NAMES.map((name) => `${quoteIdentifier(name)} text`);
      const script = `create table ${table} (${columns}); ${saved('insert')}; from ${table}`;
      const inserted = await withDuckDb((db) => db.query(script));
      expect(inserted.map((row) => NAMES.map((name) => row[name]))).toEqual(rows);
    },
  );
});
