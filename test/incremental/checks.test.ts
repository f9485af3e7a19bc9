import { expect, test } from 'vitest';
import { incrementalSentence } from '../../spec/incremental/incremental-sentence.ts';
import { renameInSource } from '../../spec/mapping/refit/renames.ts';
import { sentenceText } from '../../spec/sentence.ts';
import { problemsOf, starProject } from '../star-loads/star.ts';

const specWith = (mapping, { table = 'grain: nk', more = '' } = {}) => `
tables:
  - { name: t, ${table}, fields: [{ name: nk, type: text }, { name: other, type: text }] }
mappings:
  - { from: s.csv, to: t, fields: { nk: id }, ${mapping} }
  ${more}`;
const keyed = (incremental) => `key: id, incremental: { ${incremental} }`;

test.for([
  [keyed('by: audit'), /List in "columns"/],
  [keyed('by: keys, columns: at'), /Remove "columns"/],
  [keyed('by: audit, columns: [at, "length(id)"]'), /mix times and numbers/],
  [keyed('by: version, columns: "nonsense(v)"'), /In "columns" of "incremental"/],
  [keyed('by: keys, voided: delete'), /Say in "voidedWhen"/],
  [keyed('by: keys, deleted: flag'), /the role "voided"/],
  ['incremental: { by: keys }', /Give the mapping a "key"/],
  [`steps: [{ union: [r.csv] }], ${keyed('by: keys')}`, /set "deleted" to delete/],
  [
    `steps: [{ pick: last, per: who, order: ["length(id)"] }], ${keyed('by: keys')}`,
    /Name in "per"/,
  ],
  [keyed('by: keys'), /an id, a primary key or a "grain"/, { table: 'description: x' }],
  [keyed('by: keys'), /by other. Give that field a rule/, { table: 'grain: other' }],
  [keyed('by: keys'), /Give this mapping "incremental/, { more: '- { from: r.csv, to: t }' }],
])('%s is refused: %s', ([mapping, message, rest]) => {
  expect(problemsOf(specWith(mapping, rest))).toEqual([expect.stringMatching(message)]);
});

const FULL = specWith(
  keyed("by: audit, columns: [made, changed], per: who, voidedWhen: gone = '1'"),
);

test('the documents say what a run does', () => {
  expect(sentenceText(incrementalSentence(starProject(FULL).spec.mappings[0].incremental))).toBe(
    'The table keeps its rows, and each run takes the rows that are new or changed, going by the ' +
      'greatest of made and changed. All rows with the same who are replaced together. If ' +
      "gone = '1', the row is removed. A row that the source no longer has stays as it is.",
  );
});

test('a refit renames the fields in "incremental"', () => {
  const renames = { table: (name) => name, field: (_table, name) => name.replace(/^\w+$/, '$&_2') };
  expect(renameInSource(starProject(FULL).spec, renames).mappings[0].incremental).toMatchObject({
    columns: ['made_2', 'changed_2'],
    per: ['who_2'],
    voidedWhen: "gone_2 = '1'",
  });
});
