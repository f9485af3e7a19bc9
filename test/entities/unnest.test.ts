import { expect, test } from 'vitest';
import { renderSql } from '../../host/generate/sql.ts';
import { checkSpec } from '../../spec/mapping/check/check-spec.ts';
import { parseSpec } from '../../spec/mapping/parse-spec.ts';
import { printSpec } from '../../spec/mapping/print-spec.ts';
import { stepSentence } from '../../spec/relations/step-sentence.ts';
import { sentenceText } from '../../spec/sentence.ts';
import { counts, loadCases, specOfCases } from '../relations/load-steps.ts';
import { projectFor, projectOf } from '../spec-text.ts';
import { CASES, DIALECT_CASES, FILES, MAPPINGS, PARTS } from './unnest-cases.ts';

const withStep = (step) =>
  projectOf(specOfCases({ one: { from: 'docs.csv', steps: [step], show: ['id'] } }, PARTS));

test('an unnest gives a row for each item or entry, and accounts for all', async () => {
  const { lines, entry, rejects } = await loadCases(MAPPINGS, PARTS, FILES);
  for (const [id, { rows, ledger }] of Object.entries(CASES)) {
    expect.soft(lines(id), id).toEqual(rows);
    expect.soft(entry(id), id).toMatchObject(ledger);
  }
  expect(counts(entry('entries').filters)).toEqual([['there are no entries in $.details', 6]]);
  const rejected = rejects.filter(({ mapping }) => mapping === 'items of any kind');
  expect(
    rejected.map(({ content, reason }) => `${JSON.parse(content).id} ${reason}`).sort(),
  ).toEqual([
    '5 unnest: $.obs is not an array',
    '6 unnest: $.obs is not an array',
    '7 unnest: json is not JSON',
  ]);
});

test('it is saved as it was read, and put into words', () => {
  const { spec } = withStep({ unnest: 'json', entries: '$.details', as: 'd', kind: 'left' });
  expect(parseSpec(printSpec(spec))).toEqual(spec);
  expect(sentenceText(stepSentence(spec.mappings[0].steps[0]))).toBe(
    'Make a row of each entry of the object at $.details in the JSON of json, as d.json, d.value ' +
      'and d.key, and keep the rows without one.',
  );
});

test('mistakes in it are named', () => {
  expect(() => withStep({ unnest: 'json', items: '$.a', entries: '$.b' })).toThrow(/Keep one/);
  expect(() => withStep({ unnest: 'json', kind: 'anti' })).toThrow(/inner or left/);
  const { spec, model } = withStep({ unnest: 'json', items: 'obs' });
  expect(checkSpec(spec, model)[0].message).toMatch(/Write a path as/);
});

test('SQL Server reads values of any length, and Oracle says that it lists no keys', async () => {
  const project = await projectFor(DIALECT_CASES['the entries of JSON objects'].parts);
  const { output } = await renderSql(project, { dialect: 'sqlserver', isOneFile: true });
  expect(output).toContain('outer apply openjson(');
  expect(output).toContain('with (found nvarchar(max) ');
  expect(output).not.toContain('json_value(');
  await expect(renderSql(project, { dialect: 'oracle' })).rejects.toThrow(/Oracle cannot list/);
});
