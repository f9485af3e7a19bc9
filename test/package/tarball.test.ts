import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { expect, test } from 'vitest';
import { blocksOf } from '../docs/pages.ts';
import { installTarball } from './install-tarball.ts';
import { installedCopy, testInstalled } from './installed-copy.ts';

const copy = installedCopy(installTarball);
const { clinic, warren, output, textOf, rowsOf } = copy;
const evaluate = (code: string) => output(process.execPath, ['--input-type=module', '-e', code]);

testInstalled(copy);

test("the manual's example type-checks, and scans, generates and loads", () => {
  const [{ text: example }] = blocksOf('docs/api.md');
  const slips = `
    // @ts-expect-error
    await scan({ source: 'source', settings: { MIN_CELL_COUNTS: '50' } });
    // @ts-expect-error
    (await run({ spec: 'spec.yaml', source: 'source', out: 'cdm' })).ledger[0].loaded.trim();`;
  writeFileSync(join(clinic, 'example.ts'), example + slips);
  const strictly = ['--strict', '--noEmit', '--module', 'nodenext', '--skipDefaultLibCheck'];
  output(resolve('node_modules/.bin/tsc'), [...strictly, 'example.ts']);

  const printed = evaluate(example);
  expect(printed).toContain(`patients.csv has ${rowsOf('source/patients.csv')} rows`);
  expect(printed).toContain(`patients.csv to person: ${rowsOf('cdm/person.csv')} of`);
  expect(textOf('etl.docx')).toContain('word/document.xml');
});

test('the API rejects a refused load and a misspelt setting', () => {
  const printed = evaluate(`
    import { run, scan } from 'warren';
    const show = (error) => console.log(error.name, error.result?.ledger.length > 0, error.message);
    await run({ spec: 'spec.yaml', source: 'source', out: 'none', maxRejects: '0' }).catch(show);
    await scan({ source: 'source', settings: { WITHHOLD_FIELD: '*' } }).catch(show);`);
  expect(printed).toMatch(/^RefusedLoad true .*\nUsageFailure false .*WITHHOLD_FIELDS/s);
  expect(readdirSync(join(clinic, 'none'))).toEqual(['_warren']);
});

test('importing the API leaves the process as it was, and loads no DuckDB', () => {
  const printed = evaluate(`
    const state = () => JSON.stringify([
      process.eventNames(), process.env, Object.getOwnPropertyNames(globalThis),
      process.report.getReport().sharedObjects,
    ]);
    const before = state();
    const api = await import('warren');
    console.log(state() === before, Object.keys(api).join());`);
  expect(printed).toBe('true Failure,RefusedLoad,UsageFailure,default,generate,run,scan\n');
});

test('CommonJS can require the API, and gets the same failures as an import', () => {
  const script = `
    const { scan, UsageFailure } = require('warren');
    Promise.all([scan({}).catch((error) => error), import('warren')]).then(([error, imported]) =>
      console.log(error instanceof UsageFailure, error instanceof imported.Failure));`;
  expect(output(process.execPath, ['--input-type=commonjs', '-e', script])).toBe('true true\n');
});

test('lists bundled and installed libraries, each with a licence that allows it and a notice', () => {
  const { dependencies } = JSON.parse(output(warren, ['licences', '--json']));
  expect(dependencies.map(({ name, part, licence }) => `${name} ${part} ${licence}`)).toEqual(
    expect.arrayContaining([
      '@duckdb/node-bindings installed MIT',
      'detect-libc installed Apache-2.0',
      'pg-protocol program MIT',
      'nanoid program MIT',
      'react workbench MIT',
      '@fontsource-variable/inter workbench OFL-1.1',
    ]),
  );
  const permissive = /^(MIT|ISC|0BSD|BSD-[23]-Clause|Apache-2\.0|OFL-1\.1)$/;
  expect(dependencies.filter(({ licence }) => !permissive.test(licence))).toEqual([]);

  const noticeOf = (name: string) => textOf(dependencies.find((it) => it.name === name).notices[0]);
  for (const name of ['react', 'pg', '@fontsource-variable/inter', 'detect-libc']) {
    expect(noticeOf(name)).toContain(readFileSync(`node_modules/${name}/LICENSE`, 'utf8').trim());
  }
});
