import { csvOf } from '../csv.ts';
import { sourceOf, specOfCases } from '../relations/load-steps.ts';

const LONG = 'x'.repeat(50_000);
const DOCUMENTS = [
  String.raw`{"obs": [{"code": "a", "values": [1.50, "two words", true]}, {"code": "b", "values": []}],
    "details": {"z": "last", "a b": 7, "q\"é": "it's \\ \"so\"", "*": null, "": "no key", "o": {"k": [1, "a b"]}}}`,
  `{"obs": [null, "text", [["deep"]], {"code": "c", "values": [null, "[1]"]}], "details": {}}`,
  '{"obs": [], "details": null}',
  String.raw`{"other": "\\u0000"}`,
  '{"obs": {"code": "d"}, "details": [1]}',
  '{"obs": "e", "details": 0}',
  '{"obs": [',
  '',
  '[10, 20]',
  `{"long": ["${LONG}"]}`,
];

export const FILES = { 'docs.csv': csvOf(DOCUMENTS.map((json, at) => ({ id: at + 1, json }))) };

const OBS = { unnest: 'json', items: '$.obs', as: 'obs' };
const CODE = "json_value(obs.json, '$.code')";
const docs = (steps, show, rows, ledger) => ({ from: 'docs.csv', steps, show, rows, ledger });

/** By name: a mapping, the lines that it loads, and counts of its ledger. */
export const CASES = {
  'items of any kind': docs(
    [OBS],
    ['id', 'obs.position', CODE, 'obs.value'],
    ['1 1 a ', '1 2 b ', '2 1  ', '2 2  text', '2 3  ', '2 4 c '],
    { read: 10, added: 4, loaded: 6, filtered: 5, rejected: 3 },
  ),
  'arrays within items': docs(
    [OBS, { unnest: 'obs.json', items: '$.values', as: 'v' }],
    [CODE, 'v.position', 'v.value', 'v.json'],
    ['a 1 1.5 ', 'a 2 two words ', 'a 3 true ', 'c 1  ', 'c 2 [1] '],
    { added: 7, loaded: 5, filtered: 9, rejected: 3 },
  ),
  'an array within an array': docs(
    [
      { filter: "id = '2'" },
      OBS,
      { filter: 'obs.position = 3' },
      { unnest: 'obs.json' },
      { unnest: 'item.json' },
    ],
    ['item.value'],
    ['deep'],
    { added: 3, loaded: 1 },
  ),
  'the whole text as an array': docs(
    [{ unnest: 'json' }],
    ['id', 'item.value + item.position'],
    ['9 11', '9 22'],
    { filtered: 1, rejected: 8 },
  ),
  'a left unnest keeps a row without items': docs(
    [{ filter: "id in ('3', '4', '8')" }, { ...OBS, kind: 'left' }],
    ['id', 'obs.position', 'obs.json'],
    ['3  ', '4  ', '8  '],
    { added: 0, loaded: 3 },
  ),
  'a long item is whole': docs(
    [{ unnest: 'json', items: '$.long' }],
    ['length(item.value)'],
    ['50000'],
    { loaded: 1 },
  ),
  'a part as text': docs(
    [{ filter: "id in ('1', '6', '7')" }],
    ['id', "json_query(json, '$.details.o')", "json_query(json, '$.obs[1]')"],
    ['1 {"k":[1,"a b"]} {"code":"b","values":[]}', '6  '],
    { rejected: 1 },
  ),
  'a zero character, which PostgreSQL cannot hold': docs(
    [{ filter: "id = '4'" }, { derive: { zero: String.raw`replace(json, '\\', '\')` } }],
    ["json_value(zero, '$.other')"],
    [],
    { rejected: 1 },
  ),
  entries: docs(
    [{ unnest: 'json', entries: '$.details', as: 'd' }],
    ['d.key', 'd.value', 'd.json'],
    [' no key ', '*  ', 'a b 7 ', 'o  {"k":[1,"a b"]}', `q"é it's \\ "so" `, 'z last '],
    { added: 5, loaded: 6, filtered: 6, rejected: 3 },
  ),
};

export const MAPPINGS = Object.fromEntries(
  Object.entries(CASES).map(([id, { rows, ledger, ...mapping }]) => [id, mapping]),
);
export const PARTS = { source: sourceOf({ 'docs.csv': { id: 'VARCHAR', json: 'VARCHAR' } }) };

const { entries, ...ofArrays } = MAPPINGS;

/** For the dialects. Oracle cannot list an object's keys, so they stand apart. */
export const DIALECT_CASES = {
  'every JSON array': { parts: specOfCases(ofArrays, PARTS), files: FILES },
  'the entries of JSON objects': { parts: specOfCases({ entries }, PARTS), files: FILES },
};
