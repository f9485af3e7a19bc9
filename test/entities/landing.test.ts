import { createHash } from 'node:crypto';
import { join } from 'node:path';
import { expect, onTestFinished, test, vi } from 'vitest';
import { PATIENCE } from '../../engines/http/fetch-page.ts';
import { preview } from '../../host/preview/preview.ts';
import { closePreviews } from '../../host/preview/warm-inputs.ts';
import { runLoad } from '../../host/run/run-load.ts';
import { checkSpec } from '../../spec/mapping/check/check-spec.ts';
import { readCsv } from '../csv.ts';
import { describeDatabases } from '../dialects/databases.ts';
import { runExported } from '../dialects/same-rows.ts';
import { scratchFolder } from '../scratch-folder.ts';
import { modelOf, projectFor } from '../spec-text.ts';
import { startOpenSrp } from './opensrp-server.ts';

const RAW = { digest: 'varchar(64) key', entity_id: 'text', version: 'bigint', json: 'text' };
const LANDING = { preset: 'raw_json', from: 'event', to: 'raw_event', entity: '$._id' };
const UNPACKED = {
  target: modelOf({
    raw_event: RAW,
    answer: { event: 'varchar(9) key', place: 'integer key', value: 'text' },
  }),
  source: [{ name: 'event', json: true }],
  mappings: [
    LANDING,
    {
      from: 'target.raw_event',
      to: 'answer',
      incremental: { by: 'version', columns: 'version', per: 'entity_id' },
      steps: [
        { pick: 'last', per: 'entity_id', order: ['version', 'digest'] },
        { unnest: 'json', items: '$.obs' },
      ],
      fields: { event: 'entity_id', place: 'item.position', value: 'item.value' },
    },
  ],
};

const event = (id, version, ...obs) =>
  `{"_id":"${id}",  "serverVersion":${version}, "obs":${JSON.stringify(obs)}}`;
const digest = (text) => createHash('sha256').update(text).digest('hex');

const TIE = [event('tie', 5, 'one'), event('tie', 5, 'other')];
const [LOSER, WINNER] = TIE.toSorted((a, b) => (digest(a) < digest(b) ? -1 : 1));
const FIRST = [event('a', 9, 'x', 'y'), event('b', 2, 'é😀'), event('b', 2, 'é😀'), LOSER];
const SECOND = [event('a', 10, 'z'), event('a', 1, 'old'), event('b', 11), WINNER, LOSER];

async function expectBothRuns(load, rows) {
  const lines = async () => (await rows('answer', ['event', 'place', 'value'])).map(String).sort();
  const tied = (text) => `tie,1,${JSON.parse(text).obs}`;
  await load(FIRST);
  expect(await lines()).toEqual(['a,1,x', 'a,2,y', 'b,1,é😀', tied(LOSER)]);
  await load(SECOND);
  expect(await lines()).toEqual(['a,1,z', tied(WINNER)]);
  const texts = (await rows('raw_event', ['json'])).flat();
  expect(texts.sort()).toEqual([...new Set([...FIRST, ...SECOND])].sort());
}

// A column needs no description of the source, and may have one.
const ON_SERVER = {
  PostgreSQL: { ways: ['inside', 'script'], source: undefined },
  MariaDB: { ways: ['inside'], source: UNPACKED.source },
};

describeDatabases((database, name) => {
  test('every version lands and the latest wins', async () => {
    const { ways, source } = ON_SERVER[name];
    const project = await projectFor({ ...UNPACKED, source });
    const { url } = database;
    for (const way of ways) {
      await database.renew();
      await database.run('create table event (json json)');
      await expectBothRuns(async (texts) => {
        const values = texts.map((text) => `('${text}')`);
        await database.run(`delete from event; insert into event values ${values}`);
        if (way === 'script') return runExported(database, project);
        const result = await runLoad({ project, source: url, out: url }, () => {});
        expect(result.refusal).toBeUndefined();
        expect(result.notes).toEqual(['The load ran inside the database.']);
      }, database.rows);
    }
  });
});

test('a spec without a source lands the column that it names', async () => {
  const mappings = [{ ...LANDING, json: 'doc' }];
  const { spec, model } = await projectFor({ ...UNPACKED, source: undefined, mappings });
  expect(checkSpec(spec, model).filter(({ severity }) => severity === 'error')).toEqual([]);
});

test('the preview shows what lands from a server, and what is unpacked from files', async () => {
  onTestFinished(closePreviews);
  const { url } = await startOpenSrp({ 'task/getAll': FIRST });
  const source = [{ name: 'event', json: { endpoint: 'rest/task/getAll' } }];
  const project = await projectFor({ ...UNPACKED, source });
  const shown = async (mapping, source) =>
    (await preview({ project, subject: { mapping }, source })).rows.map(({ values }) => values);
  expect(await shown('event to raw_event', url)).toContainEqual([
    digest(FIRST[0]),
    'a',
    '9',
    FIRST[0],
  ]);
  const folder = scratchFolder({ 'event.ndjson': [FIRST[0], SECOND[0]].join('\n') });
  expect(await shown('target.raw_event to answer', folder)).toEqual([['a', '1', 'z']]);
});

test('polling goes on from the watermark, and a failure in the middle loses nothing', async () => {
  vi.spyOn(PATIENCE, 'waitsMs', 'get').mockReturnValue([1]);
  onTestFinished(() => vi.restoreAllMocks());
  // Three share each version, so a page of twenty ends among them.
  const numbered = (from, to) =>
    Array.from({ length: to - from }, (_, at) => event(from + at, 1 + Math.floor((from + at) / 3)));
  const entities = { 'event/getAll': [] };
  let failsFrom = Number.POSITIVE_INFINITY;
  const { url, requests } = await startOpenSrp(entities, {
    interfere: (response, { since }) => since >= failsFrom && response.writeHead(500).end(),
  });
  const project = await projectFor({
    tables: { raw_event: RAW },
    source: [{ name: 'event', json: { endpoint: 'rest/event/getAll', list: 'events', limit: 20 } }],
    mappings: [LANDING],
  });
  const out = join(scratchFolder(), 'out');
  const run = (options) => {
    requests.length = 0;
    return runLoad({ project, source: url, out, ...options }, () => {});
  };
  const landed = () => readCsv(join(out, 'raw_event.csv')).map(({ json }) => json);
  const expectAll = () => expect(landed().sort()).toEqual(entities['event/getAll'].toSorted());

  expect((await run()).refusal).toMatch(/no rows/);
  expect(requests).toHaveLength(1);

  entities['event/getAll'] = numbered(0, 400);
  await run();
  expectAll();

  // The first of these share the latest version that has been loaded, and one has committed late.
  entities['event/getAll'].push(...numbered(400, 500), event('late', 60));
  failsFrom = 150;
  await expect(run()).rejects.toThrow(/event\/getAll failed 2 times.*status 500/);
  expect(landed()).toHaveLength(400);

  failsFrom = Number.POSITIVE_INFINITY;
  await run();
  // Of the 134 versions loaded, the hundredth latest is 35, and this endpoint means "after".
  expect(requests[0].since).toBe(34);
  expectAll();

  entities['event/getAll'] = [];
  expect((await run()).refusal).toBeUndefined();
  expect(requests).toHaveLength(1);
  expect(landed()).toHaveLength(501);
  await run({ full: true });
  expect(requests[0].since).toBe(0);
});
