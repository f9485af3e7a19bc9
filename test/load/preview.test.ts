import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { afterAll, expect, test } from 'vitest';
import { preview } from '../../host/preview/preview.ts';
import { closePreviews } from '../../host/preview/warm-inputs.ts';
import { projectOf as linkedProject } from '../../host/spec/open-spec.ts';
import { parseSpec } from '../../spec/mapping/parse-spec.ts';
import { csv } from '../csv.ts';
import { CASES, PARTS, FILES as STAYS } from '../relations/cases.ts';
import { scratchFolder } from '../scratch-folder.ts';
import { projectOf, specText } from '../spec-text.ts';
import { warren } from '../warren.ts';
import { PEOPLE, stemMapping, VOCABULARY_FILES } from './small-vocabulary.ts';

afterAll(closePreviews);

const tables = {
  person: { person_id: 'integer key', born: 'date required', sex: 'text required' },
  visit: { visit_id: 'integer key', person_id: 'integer required', day: 'date', note: 'text' },
};
const person = { id: 'p', from: 'people.csv', to: 'person', key: 'id', fields: { born: 'born' } };
const visit = {
  id: 'v',
  from: 'visits.csv',
  to: 'visit',
  key: 'id',
  where: "day <> 'never'",
  fields: { person_id: { from: 'who', references: 'person' }, day: 'day' },
};
const FILES = {
  'people.csv': 'id,born\na,2000-01-01\nb,soon\n',
  'visits.csv': 'id,who,day\n1,a,2020-02-03\n2,b,2020-02-04\n3,a,never\n1,a,2021-01-01\n',
};

const ask = (parts, source, subject = { mapping: 'v' }) =>
  preview({ project: projectOf({ tables, ...parts }), source, subject });
const declared = (name, fields) => ({ name, fields: fields.split(' ').map((name) => ({ name })) });
const fates = ({ rows }) => rows.map(({ outcome }) => outcome);

test('a mapping shows its SQL and the fate of each row, while required fields are unmapped', async () => {
  const shown = await ask({ mappings: [person, visit] }, scratchFolder(FILES));
  expect(shown).toMatchObject({
    columns: ['person_id', 'day'],
    isFake: false,
    isPartial: false,
    notes: [],
  });
  expect(shown.rows).toMatchObject([
    { row: 1, outcome: 'loaded', values: ['1', '2020-02-03'] },
    { row: 2, outcome: 'rejected', reason: expect.stringContaining('person') },
    { row: 3, outcome: 'filtered' },
    { row: 4, outcome: 'rejected', reason: expect.stringContaining('the same') },
  ]);
  expect(shown.ledger).toMatchObject({ read: 4, loaded: 1, filtered: 1, rejected: 2 });
  expect(shown.sql).toMatch(/visits.csv/);
  expect(shown.sql).not.toMatch(/people.csv/);
});

test('a row that breaks the grain is shown as rejected, as the ledger counts it', async () => {
  const fact = {
    name: 'stay',
    kind: 'fact',
    grain: ['who'],
    fields: [{ name: 'who', type: 'text' }],
  };
  const mappings = [{ id: 'v', from: 'visits.csv', to: 'stay', fields: { who: 'who' } }];
  const parts = { tables: undefined, target: { name: 'star', tables: [fact] }, mappings };
  const shown = await ask(parts, scratchFolder(FILES));
  expect(shown.ledger).toMatchObject({ loaded: 2, rejected: 2 });
  expect(fates(shown)).toEqual(['loaded', 'loaded', 'rejected', 'rejected']);
});

test('what cannot run is left out, and only a fault in the whole mapping stops it', async () => {
  const source = scratchFolder(FILES);
  const broken = { ...visit, fields: { ...visit.fields, note: 'upper(' } };
  const others = [
    { ...person, where: '1 +' },
    { from: 'gone.csv', to: 'nowhere' },
  ];
  const shown = await ask({ mappings: [...others, broken] }, source);
  expect(shown.columns).toEqual(['day']);
  expect(shown.notes).toEqual([
    expect.stringMatching(/^note is left out/),
    expect.stringMatching(/^person_id is left out. Nothing loads person/),
  ]);
  await expect(ask({ mappings: [{ ...visit, where: '1 +' }] }, source)).rejects.toThrow(/^v/);
});

test('an edit of a parent, or of a file, shows in the next preview', async () => {
  const source = scratchFolder(FILES);
  expect(fates(await ask({ mappings: [person, visit] }, source))[1]).toBe('rejected');
  expect(fates(await ask({ mappings: [{ ...person, fields: {} }, visit] }, source))[1]).toBe(
    'loaded',
  );
  writeFileSync(join(source, 'visits.csv'), 'id,who,day\n1,z,2020-02-03\n');
  expect(fates(await ask({ mappings: [person, visit] }, source))).toEqual(['rejected']);
});

test('a parent that lies beyond the first rows is found once its table has been read', async () => {
  const people = Array.from({ length: 3000 }, (_, at) => `p${at};2000-01-01;é\n`).join('');
  const source = scratchFolder({
    'people.csv': Buffer.from(`id;born;name\n${people}`, 'latin1'),
    'visits.csv': `id,who,day\n${Array.from({ length: 2000 }, (_, at) => `${at},p2999,2020-01-01\n`).join('')}`,
  });
  const again = () => ask({ mappings: [person, visit] }, source);
  expect(await again()).toMatchObject({ isPartial: true });
  await expect.poll(again).toMatchObject({ isPartial: false });
  expect(await again()).toMatchObject({
    ledger: { read: 1000, loaded: 1000 },
    notes: ['It reads the first 1,000 rows of visits.csv.'],
  });
});

test('with only a report the rows are made up, and without that there is the SQL', async () => {
  const rows = Array.from({ length: 60 }, (_, at) => `real${at},19${at + 10}-01-01\n`).join('');
  const cwd = scratchFolder({ 'people.csv': `id,born\n${rows}` });
  warren(['scan', 'people.csv'], { cwd });
  const project = projectOf({ tables, mappings: [{ ...person, fields: { sex: 'id' } }] });
  const subject = { mapping: 'p' };
  const fake = await preview({
    project: { ...project, reportPath: join(cwd, 'ScanReport.xlsx') },
    subject,
  });
  expect(fake).toMatchObject({ isFake: true, ledger: { loaded: 200 } });
  expect(JSON.stringify(fake.rows)).not.toContain('real');
  expect(await preview({ project, subject })).toMatchObject({ sql: fake.sql, rows: [] });
});

test('in a large source, each mapping gets fake rows for its own tables, and they join', async () => {
  const cwd = scratchFolder({
    'people.csv': csv('id,born', 60, (at) => `P${1000 + at},1980-01-01`),
    'visits.csv': csv('id,people_id,day', 60, (at) => `V${1000 + at},P${1000 + at},2020-01-01`),
  });
  warren(['scan', '.'], { cwd });
  const source = [
    declared('people.csv', 'id born'),
    declared('visits.csv', 'id people_id day'),
    ...Array.from({ length: 100 }, (_, at) => declared(`other${at}`, 'id')),
  ];
  const fields = { person_id: { from: 'people_id', references: 'person' } };
  const project = {
    ...projectOf({ tables, source, mappings: [person, { ...visit, fields }] }),
    reportPath: join(cwd, 'ScanReport.xlsx'),
  };
  for (const mapping of ['p', 'v']) {
    const { ledger } = await preview({ project, subject: { mapping } });
    expect(ledger, mapping).toMatchObject({ read: 200, loaded: 200 });
  }
});

test('a relation of any steps shows the rows that a load would read from it', async () => {
  const source = scratchFolder(STAYS);
  for (const [name, { from, steps, show, rows: lines }] of Object.entries(CASES)) {
    if (!from) continue;
    const shown = Object.fromEntries(show.map((expression, at) => [`shown${at}`, expression]));
    const relations = [
      ...PARTS.relations,
      { name, from, steps: [...(steps ?? []), { derive: shown }] },
    ];
    const { rows, columns, sql } = await ask({ ...PARTS, relations }, source, { relation: name });
    const places = Object.keys(shown).map((field) => columns.indexOf(field));
    const texts = rows.map(({ values }) => places.map((at) => values[at] ?? '').join(' '));
    expect(texts.sort(), name).toEqual(lines);
    expect(sql, name).toMatch(/^(?!.*\(preview\)).*create/s);
  }
});

test('concepts, the stem table and a preset that reads it are previewed', async () => {
  const events = { ...stemMapping('events.csv'), id: 'events' };
  const mappings = [PEOPLE, events, { id: 'eras', preset: 'condition_era' }];
  const project = await linkedProject(parseSpec(specText({ mappings })), 'spec.yaml');
  const source = scratchFolder({
    'people.csv': 'id,name\na,x\n',
    'events.csv': 'who,day,code\na,2020-01-01,A3\na,2020-01-05,cough\n',
  });
  const column = async (mapping, field, vocabulary) => {
    const { rows, columns } = await preview({ project, source, vocabulary, subject: { mapping } });
    return rows.map(({ values }) => values[columns.indexOf(field)]);
  };
  const vocabulary = scratchFolder(VOCABULARY_FILES);
  expect(await column('events', 'domain', vocabulary)).toEqual([
    'Condition',
    'Procedure',
    'Condition',
  ]);
  expect(await column('eras', 'condition_occurrence_count', vocabulary)).toEqual(['2']);
  expect(await column('events', 'concept_id', undefined)).toEqual(['0', '0']);
});

test("the stem table's own arrows out all count, whichever table is read", async () => {
  const mappings = [PEOPLE, stemMapping('events.csv'), { id: 'eras', preset: 'condition_era' }];
  const route = (to, name, day) => ({
    from: 'stem_table',
    to,
    fields: {
      person_id: 'person_id',
      [`${name}_concept_id`]: 'concept_id',
      [`${name}_type_concept_id`]: 'type_concept_id',
      [day]: 'start_date',
    },
  });
  mappings.push(
    route('condition_occurrence', 'condition', 'condition_start_date'),
    route('observation', 'observation', 'observation_date'),
  );
  const source = [
    declared('people.csv', 'id'),
    declared('events.csv', 'who day code'),
    { ...declared('stem_table', 'person_id concept_id type_concept_id start_date'), stem: true },
  ];
  const { rows } = await preview({
    project: await linkedProject(parseSpec(specText({ mappings, source })), 'spec.yaml'),
    source: scratchFolder({
      'people.csv': 'id,name\na,x\n',
      'events.csv': 'who,day,code\na,2020-01-01,unknown\na,2020-01-05,cough\n',
    }),
    vocabulary: scratchFolder(VOCABULARY_FILES),
    subject: { mapping: 'eras' },
  });
  expect(rows).toMatchObject([{ values: expect.arrayContaining(['2020-01-05']) }]);
});

test('a mapping that fills no field yet shows what its join and its filter give', async () => {
  const steps = [{ join: 'people.csv', as: 'p', on: 'who = p.id' }];
  const source = [declared('people.csv', 'id'), declared('visits.csv', 'id who day')];
  const shown = await ask(
    { source, mappings: [{ ...visit, steps, fields: {} }] },
    scratchFolder(FILES),
  );
  expect(shown.rows[0].values[shown.columns.indexOf('day')]).toBe('2020-02-03');
  expect(shown.rows[0].values[shown.columns.indexOf('p.id')]).toBe('a');
  expect(shown.ledger).toMatchObject({ read: 4, filtered: 1 });
});
