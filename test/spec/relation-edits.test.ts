import { expect, test } from 'vitest';
import { parse } from 'yaml';
import { setParameters } from '../../spec/mapping/edits/parameters.ts';
import { renameRelation } from '../../spec/mapping/edits/relations.ts';
import { parseSpec } from '../../spec/mapping/parse-spec.ts';
import { printSpec } from '../../spec/mapping/print-spec.ts';

test('whatever reads a relation follows its new name, and joined fields keep theirs', () => {
  const spec = parseSpec(`
version: 1
target: cdm-5.4
relations:
  - { name: stays, from: visits }
  - { name: later, from: stays.members, steps: [{ union: [stays, staysail] }] }
mappings:
  - { from: stays, to: visit_occurrence }
  - { from: people, to: person, steps: [{ join: stays, on: id = stays.person }] }
`);
  expect(parse(printSpec(renameRelation(spec, 'stays', 'spells')))).toMatchObject({
    relations: [
      { name: 'spells' },
      { from: 'spells.members', steps: [{ union: ['spells', 'staysail'] }] },
    ],
    mappings: [
      { from: 'spells' },
      { steps: [{ join: 'spells', as: 'stays', on: 'id = stays.person' }] },
    ],
  });
});

test('expressions and gaps follow the new name of a parameter, and text stays', () => {
  const spec = parseSpec(`
version: 1
target: cdm-5.4
parameters: { days: { type: integer } }
mappings:
  - { preset: condition_era, gap: $days }
  - from: visits
    to: visit_occurrence
    steps: [{ merge: [day, until], gap: $Days }]
    where: days < $days and note <> '$days'
`);
  const renamed = setParameters(spec, [{ ...spec.parameters[0], name: 'gap' }]);
  expect(parse(printSpec(renamed)).mappings).toMatchObject([
    { gap: '$gap' },
    { steps: [{ gap: '$gap' }], where: "days < $gap and note <> '$days'" },
  ]);
});
