import { mkdirSync, readFileSync, symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { generateEntities } from '../../examples/opensrp/generate/entities.ts';
import { casesPathFor } from '../../host/cases/cases-path.ts';
import { openSpec } from '../../host/spec/open-spec.ts';
import { parseCases } from '../../spec/cases/parse-cases.ts';
import { needPostgresql, startPostgresql } from '../database-servers.ts';
import { withServers } from '../docs/follow-page.ts';
import { commandsLike, ROOT, wordsOf } from '../docs/pages.ts';
import { typeCommand } from '../docs/type-command.ts';
import { inDatabase } from '../load/load-files.ts';
import { needPublicData } from '../needs.ts';
import { scratchFolder } from '../scratch-folder.ts';
import { startOpenSrp } from './opensrp-server.ts';

const data = needPublicData();
const SPEC = join(import.meta.dirname, '../../examples/opensrp/spec.yaml');

/** By kind: the key of its id, and where a server has it. */
const KINDS = {
  client: ['baseEntityId', 'client/getAll'],
  event: ['_id', 'event/getAll'],
  location: ['id', 'jurisdictions'],
  structure: ['id', 'location/getAll'],
  plan: ['identifier', 'plans/getAll'],
  task: ['identifier', 'task/getAll'],
  organization: ['identifier', 'organization'],
  practitioner: ['identifier', 'practitioner'],
};

const byKind = (each) => Object.fromEntries(Object.keys(KINDS).map((kind) => [kind, each(kind)]));

/** The size of each table, worked out from the texts alone. */
function sizesFor(texts) {
  const latest = byKind((kind) => {
    const all = texts[kind].map((text) => JSON.parse(text));
    all.sort((a, b) => a.serverVersion - b.serverVersion);
    return [...new Map(all.map((entity) => [entity[KINDS[kind][0]], entity])).values()];
  });
  const events = latest.event.filter(({ voided }) => !voided);
  const parts = (entities, key) => entities.flatMap((entity) => Object.values(entity[key] ?? {}));
  const families = latest.client.filter(({ relationships }) => relationships?.family_head);
  const ofType = (type) => events.filter(({ eventType }) => eventType === type);
  const rows = {
    ...Object.fromEntries(Object.keys(KINDS).map((it) => [`raw_${it}`, [...new Set(texts[it])]])),
    client: latest.client.filter((client) => !families.includes(client)),
    family: families,
    client_identifier: parts(latest.client, 'identifiers'),
    client_attribute: parts(latest.client, 'attributes'),
    client_relationship: parts(latest.client, 'relationships').flat(),
    client_address: parts(latest.client, 'addresses'),
    location: latest.location,
    location_tag: parts(latest.location, 'locationTags'),
    structure: latest.structure,
    plan: latest.plan,
    plan_jurisdiction: parts(latest.plan, 'jurisdiction'),
    plan_goal: parts(latest.plan, 'goal'),
    plan_action: parts(latest.plan, 'action'),
    task: latest.task,
    task_note: parts(latest.task, 'note'),
    event: events,
    event_detail: parts(events, 'details'),
    observation: parts(events, 'obs').flatMap(({ values }) => (values?.length ? values : [null])),
    organization: latest.organization,
    provider: latest.practitioner,
    vaccination: ofType('Vaccination'),
    growth_monitoring: ofType('Growth Monitoring'),
    birth_registration: ofType('Birth Registration'),
    anc_registration: ofType('ANC Registration'),
    family_registration: ofType('Family Registration'),
    spray: ofType('Spray'),
  };
  return Object.fromEntries(Object.entries(rows).map(([table, { length }]) => [table, length]));
}

/** OpenSRP's own entities stand where the page's generator puts its own. */
function enterCheckout() {
  process.chdir(scratchFolder());
  onTestFinished(() => process.chdir(ROOT));
  symlinkSync(join(ROOT, 'examples'), 'examples');
  mkdirSync('out');
  symlinkSync(join(data, 'opensrp'), 'out/opensrp');
}

const [FROM_FILES, FROM_SERVER] = commandsLike('examples/opensrp/README.md', /^warren run/);

function publishedTexts() {
  return byKind((kind) =>
    ['organization', 'practitioner'].includes(kind)
      ? []
      : readFileSync(join(data, 'opensrp', `${kind}.ndjson`), 'utf8')
          .trim()
          .split('\n'),
  );
}

/** `query` reads the target that the line names, where the rejects are in the table `rejects`. */
async function expectLoad(line, texts, query, rejects) {
  const { status, stdout, stderr } = await typeCommand(line);
  expect(status, stdout + stderr).toBe(0);
  expect(await query(`select * from ${rejects}`)).toEqual([]);
  const counts = (await openSpec(SPEC)).model.tables.map(
    ({ name }) => `(select count(*)::int from "${name}") as "${name}"`,
  );
  expect(await query(`select ${counts}`)).toEqual([sizesFor(texts)]);
  const raw = await query('select json from raw_event');
  expect(raw.map(({ json }) => json).sort()).toEqual([...new Set(texts.event)].sort());
}

test.skipIf(!data)("the example loads OpenSRP's own entities, with no server", async () => {
  enterCheckout();
  const query = (sql) => inDatabase(wordsOf(FROM_FILES).at(-1), sql);
  await expectLoad(FROM_FILES, publishedTexts(), query, '_warren.rejects');
});

test.skipIf(!data || !needPostgresql())(
  'after a load into PostgreSQL, the example polls for newer versions and generated entities',
  async () => {
    const published = publishedTexts();
    const generated = generateEntities({ families: 20, seed: 1, rounds: 2 });
    const [vaccinated, registered] = published.event.map((text) => JSON.parse(text));
    generated.event.push(
      { ...vaccinated, serverVersion: 2e12, eventDate: '2022-05-06', obs: [vaccinated.obs[0]] },
      { ...registered, serverVersion: 2e12, voided: true },
    );
    const texts = byKind((kind) => [
      ...published[kind],
      ...generated[kind].map((entity) => JSON.stringify(entity)),
    ]);
    const served = Object.entries(KINDS).map(([kind, [, path]]) => [path, texts[kind]]);
    const source = await startOpenSrp(Object.fromEntries(served));
    const database = await startPostgresql({ hasTls: false });
    onTestFinished(database.stop);

    enterCheckout();
    const first = FROM_FILES.replace('out/opensrp.duckdb', database.url);
    await expectLoad(first, published, database.query, '_warren_rejects');
    const line = await withServers(FROM_SERVER, {
      'postgresql://me@db/clinic': () => database.url,
      'https://me@opensrp.example/opensrp': () => source.url,
    });
    await expectLoad(line, texts, database.query, '_warren_rejects');
    expect(
      await database.query(
        `select event_date::text, vaccine, dose from vaccination where event_id = '${vaccinated._id}'`,
      ),
    ).toEqual([{ event_date: '2022-05-06', vaccine: 'mr_1', dose: null }]);
  },
);

test("the example's cases expect something of every table", async () => {
  const { spec, model } = await openSpec(SPEC);
  const yaml = readFileSync(casesPathFor(SPEC), 'utf8');
  const { cases } = parseCases(yaml, 'spec.cases.yaml', { source: spec.source, model });
  const tables = cases.flatMap(({ expectations }) => expectations.map(({ table }) => table.name));
  expect(new Set(tables)).toEqual(new Set(model.tables.map(({ name }) => name)));
});
