import { existsSync, readdirSync } from 'node:fs';
import { expect, test } from 'vitest';
import { withDuckDb } from '../../engines/duckdb/duckdb.ts';
import { describePath } from '../../host/files/list-folder.ts';
import { failure, people, project, SPEC } from './project.ts';

const ODD = `it's "Zoë's" 患者 [1] *? {a,b} $HOME %20 #; x=1`;
/** What the name would match if it were taken for a pattern. */
const DECOY = ODD.replace('[1] *?', '1 ab');

const CONCEPTS = `concept_id,concept_name,domain_id,vocabulary_id,standard_concept,concept_code,valid_start_date,valid_end_date,invalid_reason
7,Ague,Condition,V,S,a,19700101,20991231,\n`;

function runner({ warren }, options = {}) {
  return async (...args) => {
    const result = await warren(args, options);
    expect(result, result.stderr).toMatchObject({ status: 0 });
    return result.stdout;
  };
}

test('every input, output and working folder may have any character in its name', async () => {
  const at = (name) => `${ODD}/${name}`;
  const made = project(
    {
      [at('spec.yaml')]: `${SPEC}vocabulary: athena\n`,
      [at('athena/CONCEPT.csv')]: CONCEPTS,
      [at('in/people.csv')]: people(60, 'Ann'),
      [at(`in/${ODD}.csv`)]: Buffer.from(`\ufeff${people(30, 'Bea')}`, 'utf16le'),
      [`${DECOY}/in/people.csv`]: people(5, 'Cy'),
      [`${DECOY}/athena/CONCEPT.csv`]: 'x\n',
    },
    { temporary: at('tmp') },
  );
  const run = runner(made, { before: `export XDG_CACHE_HOME="$PWD/it's [1] *"` });
  const [spec, report, file] = [
    at('spec.yaml'),
    at(`${ODD}.xlsx`),
    `${ODD.replace('?', '')}.duckdb`,
  ];
  expect(await run('scan', at('in'), '--out', report)).toContain('2 tables: 90 rows');
  await run('refit', spec, '--report', report, '--apply');
  expect(await run('concepts', 'ague', '--vocabulary', at('athena'))).toContain('Ague');
  await run('generate', spec, '--format', 'sql', '--out', at('sql'));
  await run('run', spec, '--source', at('in'), '--out', file);
  for (const _ of ['first', 'next'])
    await run('run', spec, '--source', at('in'), '--out', at('cdm'));
  expect(made.read(at('cdm/person.csv'))).toBe(people(60, 'Ann'));

  await withDuckDb(async (db) => {
    for (const [folder, rows] of [
      [ODD, 3],
      [DECOY, 4],
    ]) {
      const path = made.path(`${folder}/a.parquet`).replaceAll("'", "''");
      await db.run(`copy (from range(${rows})) to '${path}'`);
    }
  });
  expect(await run('scan', at('a.parquet'), '--out', at('again.xlsx'))).toContain(': 3 rows');
  expect(readdirSync(made.path(at('tmp')))).toEqual([]);
});

test('Windows separators work on the command line, in an ini file and in a spec', async () => {
  const [, model, rest] = /target:\n(.*?)(source:.*)/s.exec(SPEC);
  const made = project({
    'etl/models/small.yaml': model.replace(/^ {2}/gm, ''),
    'etl/spec.yaml': `version: 1\r\ntarget: models\\small.yaml\r\nvocabulary: .\\omop\\v5\r\nreport: ..\\scans\\a.xlsx\r\n${rest}`,
    'etl/omop/v5/CONCEPT.csv': CONCEPTS,
    'data/2024/people.csv': people(60, 'Ann'),
    'etl/scan.ini': 'WORKING_FOLDER = data\\2024\\\r\nOUTPUT_FILE = .\\scans\\a.xlsx\r\n',
  });
  const run = runner(made);
  await run('-ini', 'etl\\scan.ini');
  expect(existsSync(made.path('scans/a.xlsx'))).toBe(true);
  await run('run', '.\\etl\\spec.yaml', '--source', 'etl\\scan.ini', '--out', 'out\\cdm');
  expect(made.read('out/cdm/person.csv')).toBe(people(60, 'Ann'));
  expect((await describePath('out\\cdm', made.folder)).kind).toBe('folder');
  for (const out of ['C:\\out\\cdm', '\\\\server\\share']) {
    const refused = await made.warren(['run', 'spec.yaml', '--source', 'first', '--out', out]);
    expect(refused).toMatchObject(failure(/names a Windows drive or share/));
  }
});

test('a name that has a backslash keeps it, and what DuckDB would misplace is refused', async () => {
  const made = project({ 'a\\b/people.csv': people(60, 'Ann'), 'a/b/people.csv': people(5, 'Cy') });
  await runner(made)('run', 'spec.yaml', '--source', 'a\\b', '--out', 'cdm');
  expect(made.read('cdm/person.csv')).toBe(people(60, 'Ann'));
  for (const out of ['a\\b/cdm', 'what?.duckdb']) {
    const refused = await made.warren(['run', 'spec.yaml', '--source', 'first', '--out', out]);
    expect(refused).toMatchObject(failure(/has a backslash|allows no \?/));
  }
});
