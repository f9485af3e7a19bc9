import { expect, test } from 'vitest';
import { runLoad } from '../../host/run/run-load.ts';
import { csvOf } from '../csv.ts';
import { createTables, vocabularyType } from '../dialects/same-rows.ts';
import { projectFor } from '../spec-text.ts';
import { SERVERS } from './server-schemas.ts';
import { loadCoded, PEOPLE, stemMapping, VOCABULARY_FILES } from './small-vocabulary.ts';

const CODES = ['A1', 'a1', 'A2', 'A3', 'A4', 'x', 'local', 'LOCAL', 'pill', ''];
const people = [...Array(26).keys()];
const FILES = {
  'people.csv': csvOf(people.map((n) => ({ id: `p${n}`, n }))),
  'e.csv': csvOf(
    people.flatMap((n) =>
      CODES.map((code, at) => ({
        id: `${n}.${at}`,
        who: `p${n}`,
        day: '2020-01-02',
        code,
        kind: 'OLD',
      })),
    ),
  ),
};
const beside = { 'u.csv': 'sourceCode,mappingStatus,conceptId\nlocal,APPROVED,15\n' };
const byRow = { from: 'code', vocabularyFrom: 'kind', usagi: 'u.csv' };
const mapped = { from: 'code', vocabulary: ['WARD', 'LAB'], sourceToConceptMap: true };
const PARTS = {
  mappings: [
    PEOPLE,
    stemMapping('e.csv', {
      key: 'id',
      fields: {
        concept_id: { ...byRow, label: 'code' },
        value_as_concept_id: { ...byRow, concept: 'value' },
      },
    }),
    stemMapping('e.csv', {
      id: 'procedures',
      fields: { concept_id: { ...mapped, domain: 'Procedure', missing: 'filter' } },
    }),
  ],
};
const IDS = ['observation_id', 'person_id', 'observation_concept_id', 'value_as_concept_id'];

/** A table has no order, so its rows' numbers say nothing. */
function withoutRowNumbers({ ledger, unmapped }) {
  const text = JSON.stringify({ ledger, unmapped }, (key, value) =>
    key === 'firstRow' ? undefined : value,
  );
  return JSON.parse(text);
}

test.for(SERVERS)(
  'inside $name, concept rules give the ledger, codes and ids that they give from files',
  async ({ name, isThere, start, create, urlOf }, { skip, onTestFinished }) => {
    skip(!isThere);
    const server = await start({ hasTls: false });
    onTestFinished(() => server.stop());
    const database = { dialect: name === 'MariaDB' ? 'mysql' : 'postgresql', run: server.query };
    await server.query(create('cdm'));
    await createTables(database, FILES);
    await createTables(database, VOCABULARY_FILES, vocabularyType);

    const project = await projectFor(PARTS, beside);
    const places = { source: server.url, vocabulary: server.url, out: urlOf(server.url, 'cdm') };
    const inside = await runLoad({ project, ...places }, () => {});
    const fromFiles = await loadCoded(PARTS, FILES, { beside });
    expect(inside.unmapped[0].codes.map(({ code }) => code)).toEqual(['LOCAL', 'a1', 'pill', 'x']);
    expect(withoutRowNumbers(inside)).toEqual(withoutRowNumbers(fromFiles));

    const idsOf = (rows) => rows.map((row) => IDS.map((name) => String(row[name] ?? '')));
    const rows = await server.query(`select ${IDS} from cdm.observation order by 1`);
    expect(idsOf(rows)).toEqual(idsOf(fromFiles.rows('observation')));
  },
);
