import { join } from 'node:path';
import { gzipSync } from 'node:zlib';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { dataFile } from '../../engines/files/list-files.ts';
import { EntitySplitter } from '../../engines/json/entity-splitter.ts';
import { readEntities } from '../../engines/json/read-entities.ts';
import { renderSql } from '../../host/generate/sql.ts';
import { parseSpec } from '../../spec/mapping/parse-spec.ts';
import { printSpec } from '../../spec/mapping/print-spec.ts';
import { replaceScan } from '../../spec/mapping/refit/replace-source.ts';
import { inDatabase, load } from '../load/load-files.ts';
import { scratchFolder } from '../scratch-folder.ts';
import { projectFor, projectOf } from '../spec-text.ts';

const A = String.raw`{"id": "a",  "kg":1.50, "n":12345678901234567890, "say":"é\u00e9 \"]},"}`;
const B = '{"id":"b","list":[{"id":"no entity"}],"x":[]}';
const SPREAD = '{\n  "id": "c"\n}';

async function entitiesIn(name, content, list) {
  const file = dataFile(join(scratchFolder({ [name]: content }), name));
  const found = [];
  for await (const batch of readEntities(file, { list })) found.push(...batch);
  return found;
}

test.for([
  ['e.ndjson', `${A}\n${B}`, [A, B]],
  ['e.jsonl', `\ufeff\r\n${A} \r\n\r\n\ufeff${B}\r\n`, [A, B]],
  ['e.ndjson.gz', gzipSync(`${A}\n${B}\n`), [A, B]],
  ['e.ndjson', Buffer.from(`\ufeff${A}\n${B}\n`, 'utf16le'), [A, B]],
  [
    'e.ndjson',
    `Export of today\n${A}\n{"id": "cut\n${B}`,
    ['Export of today', A, '{"id": "cut', B],
  ],
  ['e.ndjson', `{"id": "cut\n${A}`, ['{"id": "cut', A]],
  ['e.ndjson', `${SPREAD}\n${SPREAD}`, [SPREAD, SPREAD]],
  ['e.ndjson', '', []],
  ['e.json', `${A}\nbroken\n`, [A, 'broken']],
  ['e.json', `[${A},${B}]`, [A, B]],
  ['e.json', `[\r${A},\r${B}\r]`, [A, B]],
  ['e.json', `[${A}]\n[]\n[${B}]`, [A, B]],
  ['e.json', `[\n${A},\n${SPREAD}, null, "x"\n]`, [A, SPREAD, 'null', '"x"']],
  ['e.json', `{"other":[${B}],"events":[${A}],"n":1}`, [A], 'events'],
  ['e.json', `{\n"events": [\n${A},\n${B}\n]\n}`, [A, B], 'events'],
  ['e.ndjson', `${A}\n${B}`, [A, B], 'events'],
])('%s gives each entity as it is written: %#', async ([name, content, entities, list]) => {
  expect(await entitiesIn(name, content, list)).toEqual(entities);
});

test('an array that is cut short fails, and so does an entity beyond the limit', async () => {
  await expect(entitiesIn('e.json', `[\n${A},\n${B}`)).rejects.toThrow(
    /e.json ends within a value/,
  );
  const long = `${A}\n{"x":"${'x'.repeat(8_000_001)}"}`;
  await expect(entitiesIn('e.ndjson', long)).rejects.toThrow(/more than 8,000,000 characters/);
});

test('the entities are the same wherever the text is cut into pieces', () => {
  const texts = fc.array(fc.json({ maxDepth: 3 }), { maxLength: 5 });
  fc.assert(
    fc.property(texts, fc.integer({ min: 1, max: 9 }), (entities, size) => {
      const pieces = `{"a":[1],"list":[ ${entities.join(' ,\n')}]}`.match(
        RegExp(`.{1,${size}}`, 'gs'),
      );
      const splitter = new EntitySplitter('text', 'list');
      expect([...pieces.flatMap((it) => splitter.write(it)), ...splitter.end()]).toEqual(entities);
    }),
    { seed: 8, numRuns: 200 },
  );
});

const PARTS = {
  tables: { t: { id: 'text', json: 'text' } },
  source: [{ name: 'e.ndjson', json: true }],
  mappings: [
    { from: 'e.ndjson', to: 't', fields: { id: "json_value(json, '$.id')", json: 'json' } },
  ],
};

test('a line that is not JSON is a reject, beside tables of other formats', async () => {
  const parts = {
    tables: { ...PARTS.tables, u: { x: 'text' } },
    source: [...PARTS.source, { name: 'u.csv', fields: [{ name: 'x' }] }],
    mappings: [...PARTS.mappings, { from: 'u.csv', to: 'u', fields: { x: 'x' } }],
  };
  const { column, rows } = await load(parts, {
    'E.jsonl': `${A}\n{"id": "cut\n${B}\n`,
    'u.csv': 'x\n1\n',
  });
  expect(column('t', 'json')).toEqual([A, B]);
  expect(column('u', 'x')).toEqual(['1']);
  expect(rows('_warren/rejects')).toMatchObject([
    { source_row: '2', reason: 'id: the value from json is not JSON' },
  ]);
});

test.for([
  ['e.ndjson', `${A} \r\n\r\nbroken\r\n${B}\r\n`],
  ['e.json', `[${A},\n ${B}]`],
])("DuckDB's script reads %s", async ([name, content]) => {
  const project = await projectFor(JSON.parse(JSON.stringify(PARTS).replaceAll('e.ndjson', name)));
  const { output } = await renderSql(project, { isOneFile: true, maxRejects: '1' });
  const folder = scratchFolder({ [name]: content });
  const out = join(folder, 'out.duckdb');
  await inDatabase(out, `set variable source_folder = '${folder}';\n${output}`);
  expect(await inDatabase(out, 'select json from t order by id')).toEqual([
    { json: A },
    { json: B },
  ]);
});

test('the declaration is saved as it was written, and outlasts a new scan', () => {
  const source = [...PARTS.source, { name: 'p', json: { endpoint: 'rest/p', limit: 5 } }];
  const { spec } = projectOf({ ...PARTS, source });
  expect(parseSpec(printSpec(spec))).toEqual(spec);
  expect(printSpec(spec)).toMatch(/name: e.ndjson,?\s+json: true\s/);
  const flattened = { name: 'e.ndjson', description: '', fields: [{ name: 'id', type: 'INT' }] };
  expect(replaceScan(spec, { tables: [flattened] }).spec.source).toEqual(spec.source);
});
