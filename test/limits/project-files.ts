import { gzipSync } from 'node:zlib';
import times from 'es-toolkit/compat/times';
import { clinic, etl, field, table } from '../riah/riah-file.ts';

const HEAD = 'version: 1\ntarget: cdm-5.4\n';
const MODEL_HEADER = 'table,field,type\n';

const check = (yaml, more = {}) => ({
  files: { 'spec.yaml': yaml, ...more },
  command: 'check spec.yaml',
});
const withModel = (csv) => check('version: 1\ntarget: m.csv\n', { 'm.csv': csv });
const importing = (content) => ({
  files: { 'a.json': content },
  command: 'import a.json --out s.yaml',
});
const PROSE = 'It is entered at the desk when the patient is first seen. ';
const prose = (length) => PROSE.repeat(length / PROSE.length + 1).slice(0, length);

/** As many of the pieces as fit. A comment makes up the last few bytes. */
function filled(start, bytes, pieceAt) {
  let text = start;
  for (let at = 0; text.length + pieceAt(at).length <= bytes; at++) text += pieceAt(at);
  return text.padEnd(bytes, '#');
}

const MAPPING = `${HEAD}source: [{ name: a.csv, fields: [{ name: id }] }]
mappings:
  - { from: a.csv, to: location, key: id, fields: { city: id } }
`;
const testing = (cases) => ({
  files: { 's.yaml': MAPPING, 'c.yaml': cases },
  command: 'test s.yaml c.yaml',
});
const RUN = 'given: { a.csv: { id: 1 } }, expect: { location: { city: 1 } }';
const casesOf = (count, more = '') =>
  `version: 1\ncases:\n${times(count, (at) => `  - { name: c${at}, ${RUN}${more} }\n`).join('')}`;

const describing = (csv) => ({
  files: { 's.yaml': MAPPING, 'd.csv': csv },
  command: 'dictionary s.yaml d.csv',
});
const usagi = (csv) => ({
  files: {
    'u.csv': csv,
    's.yaml': MAPPING.replace('city: id', 'country_concept_id: { from: id, usagi: u.csv }'),
  },
  command: 'generate s.yaml --format sql --out load.sql',
});
const USAGI_HEADER = 'sourceCode,mappingStatus,conceptId,comment\n';

/** Each of the source's fields takes two lines. */
function sourceOf(lines) {
  const fields = times(49, (at) => `      - name: field${at}\n        type: VARCHAR\n`).join('');
  return `source:\n${times(lines / 100 - 1, (at) => `  - name: table${at}\n    fields:\n${fields}`).join('')}`;
}

function describedTable(table) {
  const fieldAt = (at) =>
    `      - name: field${at}\n        type: VARCHAR\n        description: ${prose(200)}.\n`;
  return `  - name: table${table}\n    fields:\n${times(50, fieldAt).join('')}`;
}

/** Gives twenty rows, and expects each. */
function longCase(number) {
  const ids = times(20, (at) => `the_town_of_a_patient_${1e6 + 20 * number + at}`);
  const given = ids.map((id) => `{ id: ${id} }`).join(', ');
  const expected = ids.map((id) => `{ city: ${id} }`).join(', ');
  return `  - name: c${number}\n    given: { a.csv: [${given}] }\n    expect: { location: [${expected}] }\n`;
}

/** A spec whose fields each list 1,000 values of that length, indented as Rabbit-in-a-Hat does. */
function profiled(values, length) {
  const valueCounts = times(1000, (at) => [`${at} ${prose(length)}`.slice(0, length), '11.0']);
  const fields = times(10, (at) => field(undefined, `f${at}`, { valueCounts }));
  const source = times(values / 10_000, (at) => table(undefined, `t${at}`, fields));
  return JSON.stringify(etl({ source, target: [] }), null, 2);
}

export const PROJECT_FILES = {
  ini: {
    input: (n) => ({
      files: { 'a.ini': `WORKING_FOLDER = .\na${' '.repeat(n - 21)}b`, 'a.csv': 'id\n1\n' },
      command: '--ini a.ini',
    }),
  },
  spec: { input: (n) => check(filled(`${HEAD}source:\n`, n, describedTable)) },
  model: {
    input: (n) =>
      withModel(
        MODEL_HEADER +
          times(n / 20 - 1, (at) => `t${1e5 + (at >> 6)},f${1e5 + (at & 63)},int\n`).join(''),
      ),
    past: 20.1e6,
  },
  casesFile: { input: (n) => testing(filled('version: 1\ncases:\n', n, longCase)) },
  yamlEntries: {
    input: (n) => ({
      files: {
        's.yaml': HEAD + sourceOf(n),
        'd.csv': 'table,field,description\ntable1,field1,A note',
      },
      command: 'dictionary s.yaml d.csv',
    }),
    past: 1.01e6,
  },
  yamlText: { input: (n) => check(`${HEAD}title: ${'x'.repeat(n)}`) },
  yamlAliases: {
    input: (n) =>
      check(`${HEAD}title: &a ${'x'.repeat(98)}\ndismissed: [${times(n / 100, () => '*a')}]`),
    past: 2.1e6,
  },
  dictionary: {
    input: (n) =>
      describing(
        `field,code,label\n${times(n / 200 - 1, (at) => `id,${1e6 + at},${'x'.repeat(188)}\n`).join('')}`,
      ),
    past: 20.1e6,
  },
  conceptFile: {
    input: (n) =>
      usagi(
        USAGI_HEADER +
          times(n / 200 - 1, (at) => `${1e6 + at},APPROVED,1,${'x'.repeat(180)}\n`).join(''),
      ),
    past: 100.1e6,
  },
  csvRows: {
    input: (n) =>
      usagi(USAGI_HEADER + times(n - 1, (at) => `c${at},APPROVED,${1 + at}\n`).join('')),
  },
  csvCells: {
    input: (n) =>
      usagi(`${USAGI_HEADER}a,APPROVED,1,\n${`${','.repeat(99)}\n`.repeat(n / 100 - 1)}`),
    past: 20.1e6,
  },
  riahFile: {
    input: (n) =>
      importing(
        Buffer.concat([
          gzipSync(JSON.stringify(clinic())),
          ...Array(n / 1e6 - 1).fill(gzipSync(' '.repeat(1e6))),
        ]),
      ),
    within: (n) => importing(gzipSync(profiled(Math.floor(n / 1.25e6) * 1e4, 32), { level: 1 })),
    past: 402e6,
  },
  riahValues: {
    input: (n) =>
      importing(
        `{"valueCounts":[${'{},'.repeat(n / 2 - 100)}0],${JSON.stringify(clinic()).slice(1)}`,
      ),
    triedWith: 'riahFile',
    past: 10.1e6,
  },
  riahItems: {
    input: (n) => {
      const fields = times(49, (at) => field(undefined, `f${at}`));
      const source = times(n / 50, (at) => table(undefined, `t${at}`, fields));
      return importing(JSON.stringify(etl({ source, target: [] })));
    },
    past: 300_100,
  },
  cases: { input: (n) => testing(casesOf(n)) },
  caseRuns: { input: (n) => testing(casesOf(1, `, later: [${times(n - 1, () => `{ ${RUN} }`)}]`)) },
};
