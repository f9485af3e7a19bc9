import { hash } from 'node:crypto';
import { mkdirSync, readdirSync, symlinkSync, writeFileSync } from 'node:fs';
import { join, relative } from 'node:path';
import { expect, onTestFinished, test, vi } from 'vitest';
import { runCases } from '../../host/cases/run-cases.ts';
import { FORMATS } from '../../host/generate/formats.ts';
import { generate } from '../../host/generate/generate.ts';
import { preview } from '../../host/preview/preview.ts';
import { closePreviews } from '../../host/preview/warm-inputs.ts';
import { runLoad } from '../../host/run/run-load.ts';
import { checkProject } from '../../host/spec/check-project.ts';
import { openSpec } from '../../host/spec/open-spec.ts';
import { inDatabase } from '../load/load-files.ts';
import { scratchFolder } from '../scratch-folder.ts';
import { modelOf, specText } from '../spec-text.ts';
import { contents, failure, load, project, SECRET, SPEC } from './project.ts';

const checksumOf = (content) => hash('sha256', content).slice(0, 16);

const tables = { t: { name: 'text' } };
const mappings = [{ from: 'a.csv', to: 't', fields: { name: 'name' } }];
const source = [{ name: 'a.csv', fields: [{ name: 'name', type: 'VARCHAR' }] }];

/** A spec in `in/etl`, its source in `in/source`, and beside them what it must not reach. */
function sent(partsFor) {
  const folder = scratchFolder({
    'private/b.csv': `name,other\n${SECRET},1\n`,
    'private/model.csv': `table,field,type\nt,name,text\nt,${SECRET},text\n`,
    'private/model.yaml': JSON.stringify({ ...modelOf(tables), name: SECRET }),
    'private/u.csv': `sourceCode,mappingStatus,conceptId\n${SECRET},APPROVED,1\n`,
    'private/r.xlsx': SECRET,
    'private/athena/CONCEPT.csv': `concept_id,concept_name\n1,${SECRET}\n`,
    'in/source/a.csv': 'name,other\nAnn,1\n',
    'in/etl/spec.cases.yaml':
      'version: 1\ncases: [{ name: c, given: {}, expectCount: { t: 0 } }]\n',
  });
  const path = (name) => join(folder, name);
  symlinkSync(path('private'), path('in/etl/link'));
  writeFileSync(path('in/etl/spec.yaml'), specText({ tables, mappings, ...partsFor(path) }));
  onTestFinished(closePreviews);
  return { folder, path, open: () => openSpec(path('in/etl/spec.yaml')) };
}

/** What each operation says, once it is known that none has left its places or shown the secret. */
async function tryAll({ folder, path, open }, formats = ['sql']) {
  const outside = () => Object.entries(contents(folder)).filter(([name]) => !/^out\b/.test(name));
  mkdirSync(path('out/a/b'), { recursive: true });
  const before = outside();
  const source = path('in/source');
  const operations = {
    check: checkProject,
    run: (project) => runLoad({ project, source, out: path('out/a/b/run') }, () => {}),
    test: (project) => runCases({ project, path: path('in/etl/spec.cases.yaml') }),
    preview: (project) =>
      preview({ project, source, subject: { mapping: project.spec.mappings[0].id } }),
  };
  for (const format of formats) {
    operations[format] = (project) => generate({ project, format, out: path(`out/a/b/${format}`) });
  }
  const said = {};
  for (const [name, operation] of Object.entries(operations)) {
    const failed = (error) => (/Failure$/.test(error.name) ? error.message : Promise.reject(error));
    said[name] = await open().then(operation).then(JSON.stringify, failed);
  }
  expect(outside()).toEqual(before);
  const written = contents(path('out'));
  const own = new RegExp(`^a(/b(/(${Object.keys(operations).join('|')})(/.*)?)?)?$`, 's');
  expect(Object.keys(written).filter((name) => !own.test(name))).toEqual([]);
  expect(JSON.stringify([said, written])).not.toMatch(new RegExp(SECRET, 'i'));
  return said;
}

const WAYS = {
  dots: (name) => `../../private/${name}`,
  'Windows separators': (name) => `..\\..\\private\\${name}`,
  'an absolute path': (name, path) => path(`private/${name}`),
  'a link': (name) => `link/${name}`,
};

test.each(Object.entries(WAYS))('a model or a concept file is not read by %s', async (_, way) => {
  for (const model of ['model.csv', 'model.yaml']) {
    const { open } = sent((path) => ({ target: way(model, path) }));
    await expect(open()).rejects.toThrow("outside the spec's folder");
  }
  const withUsagi = (path) => ({
    tables: { t: { x_concept_id: 'integer' } },
    mappings: [
      {
        from: 'a.csv',
        to: 't',
        fields: { x_concept_id: { from: 'name', usagi: way('u.csv', path) } },
      },
    ],
  });
  expect((await tryAll(sent(withUsagi))).run).toMatch(/(spec's|own) folder/);
});

test.each([
  ...Object.entries(WAYS),
  ['a pattern', () => '../../*/[b].csv'],
  ['a variable', () => `\${PRIVATE}/b.csv`],
  ['a URL', (name, path) => `file://${path(`private/${name}`)}`],
])('a source table is not found by %s', async (_, way) => {
  const project = sent((path) => ({ mappings: [{ ...mappings[0], from: way('b.csv', path) }] }));
  vi.stubEnv('PRIVATE', project.path('private'));
  onTestFinished(() => void vi.unstubAllEnvs());
  const { run, preview } = await tryAll(project);
  for (const said of [run, preview]) expect(said).toContain('There is no file for');
});

test.each([
  (path) => `select name from read_csv('${path('private/b.csv')}')`,
  (path) => `select name from '${path('private/b.csv')}'`,
  (path) => `select name from "${path('private/b.csv')}"`,
  (path) => `select 1; copy (select 1) to '${path('private/c.csv')}'`,
  (path) => `attach '${path('private/c.duckdb')}'`,
  () => "select getenv('PRIVATE') as name",
  (path) => `select pg_read_file('${path('private/b.csv')}') as name`,
  (path) => `select "load_file"/**/('${path('private/b.csv')}') as name`,
  (path) => `select name from a into outfile '${path('private/c.csv')}'`,
])('raw SQL that names a file is refused before any database sees it (%#)', async (sqlFor) => {
  const said = await tryAll(
    sent((path) => ({
      source,
      relations: [{ name: 'r', sql: sqlFor(path), columns: { name: 'text' } }],
      mappings: [{ ...mappings[0], from: 'r' }],
    })),
  );
  expect(said.check).toContain('"severity":"error"');
  expect(said.run).toMatch(/error/);
});

test.each(['../../escaped', '..\\..\\escaped'])(
  'tables named %s lead no file out of the destination',
  async (name) => {
    const said = await tryAll(
      sent(() => ({
        source: [...source, { ...source[0], name }],
        tables: { [name]: tables.t },
        mappings: [{ ...mappings[0], to: name }],
      })),
      Object.keys(FORMATS),
    );
    for (const format of ['html', 'sql', 'skeleton']) expect(said[format]).toContain('"files"');
  },
);

test('two tables do not share a file', async () => {
  const both = [mappings[0], { ...mappings[0], to: 't.csv' }];
  const { run } = await tryAll(
    sent(() => ({ tables: { ...tables, 't.csv': tables.t }, mappings: both })),
  );
  expect(run).toContain('Two tables would be written to t.csv');
});

test('a variable in a rule stays text', async () => {
  const project = sent(() => ({ mappings: [{ ...mappings[0], fields: { name: `'\${HOME}'` } }] }));
  await tryAll(project);
  expect(contents(project.path('out/a/b/run'))['t.csv']).toBe(`name\n\${HOME}\n`);
});

test('a report is only ever a workbook on this machine, and a false one is not quoted', async () => {
  for (const report of [(path) => path('private/b.csv'), (path) => `/${path('private/r.xlsx')}`]) {
    expect((await sent((path) => ({ report: report(path) })).open()).reportPath).toBeUndefined();
  }
  await tryAll(
    sent(() => ({ report: `../../private/r.xlsx#sha256=${checksumOf(SECRET)}` })),
    ['html'],
  );
});

test.each(Object.entries(WAYS))('a report or a vocabulary is not read by %s', async (_, way) => {
  for (const end of ['', '#sha256=', `#sha256=${checksumOf('another report')}`]) {
    const { open } = sent((path) => ({ report: way('r.xlsx', path) + end }));
    expect((await open()).reportPath).toBeUndefined();
  }
  const said = await tryAll(sent((path) => ({ vocabulary: way('athena', path) })));
  for (const operation of ['run', 'preview']) expect(said[operation]).toContain('its own folder');
});

test("a vocabulary is not read through a link among its files, or by the cases' file", async () => {
  const project = sent(() => ({ vocabulary: 'athena' }));
  const { path } = project;
  mkdirSync(path('in/etl/athena'));
  symlinkSync(path('private/athena/CONCEPT.csv'), path('in/etl/athena/CONCEPT.csv'));
  const cases =
    'version: 1\nvocabulary: link/athena\ncases: [{ name: c, given: {}, expectCount: { t: 0 } }]';
  writeFileSync(path('in/etl/spec.cases.yaml'), cases);
  const said = await tryAll(project);
  expect(said.run).toContain('its own folder, and not athena');
  expect(said.test).toContain('its own folder, and not link/athena');
});

test('a vocabulary that the spec names is no share, and no database with views', async () => {
  const project = sent(() => ({ vocabulary: 'v.duckdb' }));
  const view = `create view concept as from '${project.path('private/b.csv')}'`;
  await inDatabase(project.path('in/etl/v.duckdb'), view);
  const share = sent((path) => ({ vocabulary: `/${path('private')}` }));
  for (const { run, preview } of [await tryAll(project), await tryAll(share)]) {
    for (const said of [run, preview]) expect(said).toContain('only an Athena download');
  }
});

test('links that came with a spec do not lead generated files elsewhere', async () => {
  const { path, open } = sent(() => ({ source }));
  const request = { project: await open(), out: path('in/etl/output'), force: true };
  const { files } = await generate({ ...request, format: 'html', out: path('plain') });
  const names = files.map((file) => relative(path('plain'), file));
  const before = contents(path('private'));
  mkdirSync(request.out);
  symlinkSync(path('private/b.csv'), join(request.out, 'index.html'));
  await expect(generate({ ...request, format: 'html' })).rejects.toThrow(
    `it is a link to ${path('private/b.csv')}. Give that path, or remove the link.`,
  );
  expect(names).toContain('index.html');
  expect(contents(path('private'))).toEqual(before);
  expect(readdirSync(request.out)).toEqual(['index.html']);
});

test("a name in it does not steer the terminal by way of a failure's message", async () => {
  const spec = SPEC.replaceAll('people.csv', '"a\\e[2Jb.csv"');
  const ending = await project({ 'spec.yaml': spec }).warren(load('first', 'out'));
  expect(ending).toMatchObject(failure(/no file for a\\u001b\[2Jb\.csv/));
});
