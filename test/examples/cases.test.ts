import { cpSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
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

// The manual's tests run each example's cases as they are.
test.each(Object.entries(BREAKS))(
  'the cases of the %s example fail where a rule is broken, and nowhere else',
  async (name, breaks) => {
    const folder = scratchFolder();
    cpSync(join('examples', name), folder, { recursive: true });
    const spec = join(folder, 'spec.yaml');
    const broken = breaks.reduce(
      (text, [right, wrong]) => text.replace(right, wrong),
      readFileSync(spec, 'utf8'),
    );
    writeFileSync(spec, broken);

    const results = await runCases({
      project: await openSpec(spec),
      path: casesPathFor(spec),
      // Synthea's cases name their own vocabulary, which wins over the one chosen for the load.
      loadVocabulary: 'examples/clinic/vocabulary',
    });
    const notPassed = results.cases.filter(({ status }) => status !== 'passed');
    const starts = breaks.map(([, , start]) => expect.stringContaining(start));
    expect(notPassed.map((each) => each.name)).toEqual(expect.arrayContaining(starts));
    expect(notPassed).toHaveLength(breaks.length);
    expect(resultsText(results)).toMatch(/cover (\d+) of \1 mappings/);
  },
);
