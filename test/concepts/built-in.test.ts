import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { parseSmallCsv } from '../../engines/delimited/parse-small-csv.ts';
import { builtInConcepts } from '../../spec/concepts/built-in-concepts.ts';
import { domainsOf, holdsConcepts } from '../../spec/concepts/concept-field.ts';
import { builtInTarget } from '../../spec/target/built-in-targets.ts';
import { needPublicData } from '../needs.ts';

const data = needPublicData();

function fieldOf(model, table, name) {
  const { fields } = builtInTarget(model).tables.find((each) => each.name === table);
  return fields.find((field) => field.name === name);
}

test.each(['cdm-4', 'cdm-5.4'])('in %s, the hints for gender are its two concepts', (model) => {
  const domains = domainsOf(fieldOf(model, 'person', 'gender_concept_id'));
  expect(builtInConcepts({ text: '', domains }).map(({ id }) => id)).toEqual([8507, 8532]);
});

test('a source concept may be of any domain, and a source value is no concept', () => {
  expect(domainsOf(fieldOf('cdm-5.4', 'person', 'gender_source_concept_id'))).toEqual([]);
  expect(holdsConcepts(fieldOf('cdm-5.4', 'person', 'gender_source_value'))).toBe(false);
});

describe.skipIf(!data)('against public vocabularies', () => {
  const builtIn = builtInConcepts({ text: '', domains: [] });

  async function conceptsIn(file) {
    const rows = await parseSmallCsv(readFileSync(join(data, file)));
    const header = rows.find((row) => row.includes('concept_id'));
    const records = rows.map((row) => Object.fromEntries(header.map((key, at) => [key, row[at]])));
    return new Map(records.map((record) => [Number(record.concept_id), record]));
  }

  test.each([
    ['cdm/whiterabbit/CDMConceptIDHints.csv', builtIn.length],
    ['synthea/tutorial-109/vocabulary/CONCEPT.csv', 16],
  ])('the built-in concepts agree with %s', async (file, shared) => {
    const published = await conceptsIn(file);
    const both = builtIn.filter(({ id }) => published.has(id));
    expect(both).toHaveLength(shared);
    for (const { id, name, domain } of both) {
      const expected = { concept_name: name, domain_id: domain, standard_concept: 'S' };
      expect(published.get(id)).toMatchObject(expected);
    }
  });
});
