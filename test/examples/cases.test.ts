import { cpSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { casesPathFor } from '../../host/cases/cases-path.ts';
import { resultsText } from '../../host/cases/results-text.ts';
import { runCases } from '../../host/cases/run-cases.ts';
import { openSpec } from '../../host/spec/open-spec.ts';
import { scratchFolder } from '../scratch-folder.ts';

/** For each example: a text of its spec, what breaks it, and the start of the case that notices. */
const BREAKS = {
  clinic: [
    ['MALE: 8507 }', 'MALE: 8532 }', 'Sex is understood'],
    ['month(birth_date)', 'day(birth_date)', 'A patient becomes a person'],
    ["where: patient_no <> 'P99999'", "where: patient_no <> 'P9999'", 'The training record'],
    ['fallback: condition_occurrence', 'fallback: observation', 'A code that the vocabulary'],
    ['- preset: condition_era', '- preset: condition_era\n    gap: 31', 'Diagnoses at most'],
  ],
  'diagnosis-bridge': [
    ['type: text, history: 2', 'type: text', 'An event finds the city'],
    ['{ from: code, references', '{ expression: "left(code, 2)", references', 'Equal sets'],
    ['duration: duration', 'duration: try_cast(duration as integer)', 'A patient without'],
    [
      'event_date, references: dim_date',
      'event_date, references: dim_date, missing: unknown',
      'A patient, an event',
    ],
  ],
  synthea: [
    ['gap: 1', 'gap: 0', 'A readmission'],
    ['urgentcare: 8782', 'urgentcare: 9203', 'Every class of encounter'],
    ["CODE = '308646001'", 'CODE is not null', 'A death has'],
    ['[SNOMED, ICD10CM], concept: source', 'SNOMED, concept: source', 'An ICD-10 code'],
    ['- pick: last\n        per: Id', '- pick: first\n        per: Id', 'A claim belongs'],
  ],
};

async function runExample(name, breaks = [], request = {}) {
  const folder = scratchFolder();
  cpSync(join('examples', name), folder, { recursive: true });
  const spec = join(folder, 'spec.yaml');
  const broken = breaks.reduce(
    (text, [right, wrong]) => text.replace(right, wrong),
    readFileSync(spec, 'utf8'),
  );
  writeFileSync(spec, broken);
  return runCases({ project: await openSpec(spec), path: casesPathFor(spec), ...request });
}

describe.each(Object.keys(BREAKS))('the cases of the %s example', (name) => {
  test('all pass, and cover every mapping', async () => {
    // Synthea's cases name their own vocabulary, which wins over the one chosen for the load.
    const results = await runExample(name, [], { loadVocabulary: 'examples/clinic/vocabulary' });
    expect(results.cases.filter(({ status }) => status !== 'passed')).toEqual([]);
    expect(resultsText(results)).toMatch(/cover (\d+) of \1 mappings/);
  });

  test('fail where a rule is broken, and nowhere else', async () => {
    const { cases } = await runExample(name, BREAKS[name]);
    const failed = cases.filter(({ status }) => status === 'failed').map((each) => each.name);
    const starts = BREAKS[name].map(([, , start]) => start);
    expect(failed.sort()).toEqual(starts.sort().map((start) => expect.stringContaining(start)));
  });
});
