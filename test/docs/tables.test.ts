import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { parse } from 'yaml';
import { clinicFiles } from '../../examples/clinic/clinic-files.ts';
import { generate } from '../../host/generate/generate.ts';
import { openSpec } from '../../host/spec/open-spec.ts';
import { load } from '../load/load-files.ts';
import { scratchFolder } from '../scratch-folder.ts';
import { specText } from '../spec-text.ts';
import { ROOT, rowsOf, textOf, tokensOf } from './pages.ts';

const SPEC = 'examples/clinic/spec.yaml';
const { source, mappings } = parse(textOf(SPEC));
const FILES = Object.fromEntries(clinicFiles());

/** The rows of the page's table that has this column. */
function tableWith(page, column) {
  const tables = tokensOf(page, 'table').map(rowsOf);
  return tables.find(([first]) => column in first);
}

test('each expression gives the result beside it', async () => {
  const examples = tableWith('docs/map/expressions.md', 'Example');
  const columns = (cell) => Object.fromEntries(examples.map((it, at) => [`c${at}`, cell(it)]));
  const fields = columns(({ Example }) => ({ expression: Example }));
  const tables = { t: columns(() => 'text') };
  const parts = { tables, mappings: [{ from: 'one.csv', to: 't', fields }] };
  const { rows } = await load(parts, { 'one.csv': 'id,name\n1,a\n' });
  expect(rows('t')).toEqual([columns(({ Result }) => Result)]);
});

test('each step gives rows from the visits', async () => {
  const examples = tableWith('docs/map/relations.md', 'Example').map(({ Example }) => Example);
  const steps = examples.filter((text) => !text.startsWith('See ')).map((text) => parse(text));
  const mappingOf = (step, n) => {
    return { id: `step ${n}`, from: 'visits.csv', to: 't', steps: [step], fields: { n } };
  };
  const parts = { source, tables: { t: { n: 'integer' } }, mappings: steps.map(mappingOf) };
  const { column } = await load(parts, FILES);
  expect(new Set(column('t', 'n'))).toEqual(new Set(steps.map((_, n) => `${n}`)));
});

test('each kind of rule fills its field, and prose alone does not', async () => {
  const rules = tableWith('docs/map/spec.md', 'Example').map(({ Example }) => Example);
  const fields = parse(rules.join('\n'));
  const conditions = { from: 'diagnoses.csv', to: 'condition_occurrence', fields };
  const parts = { source, mappings: [mappings[0], conditions] };
  const folder = scratchFolder({ 'spec.yaml': specText(parts) });
  const project = await openSpec(join(folder, 'spec.yaml'));
  const vocabulary = join(ROOT, 'examples/clinic/vocabulary');
  const { rows } = await load(parts, FILES, { project, vocabulary });
  // The third diagnosis of the file is J06.9, of the eighth patient, on 2 January 2022.
  expect(rows('condition_occurrence')).toContainEqual(
    expect.objectContaining({
      person_id: '8',
      condition_start_date: '2022-01-02',
      condition_end_date: '2022-02-01',
      condition_type_concept_id: '32817',
      condition_concept_id: '2000000202',
      stop_reason: 'cured',
      condition_source_value: '',
    }),
  );
});

test("the clinic's document has the sentence beside each of its rules", async () => {
  const out = join(scratchFolder(), 'etl.html');
  await generate({ project: await openSpec(join(ROOT, SPEC)), format: 'html', out });
  const document = readFileSync(out, 'utf8').replace(/<[^>]+>/g, '');
  for (const row of tableWith('docs/deliver/documents.md', 'In the document')) {
    expect(textOf(SPEC)).toContain(row["In the clinic's spec"]);
    expect(document).toContain(row['In the document']);
  }
});
