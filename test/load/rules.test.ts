import { describe, expect, test } from 'vitest';
import { parseSpec } from '../../spec/mapping/parse-spec.ts';
import { printSpec } from '../../spec/mapping/print-spec.ts';
import { load } from './load-files.ts';

const tables = {
  person: { person_id: 'integer key', name: 'text', sex: 'integer' },
  visit: { visit_id: 'integer key', person_id: 'integer required', before: 'integer', no: 'text' },
};
const people = { from: 'p.csv', to: 'person', key: 'id', fields: { name: 'id' } };
const visits = {
  from: 'v.csv',
  to: 'visit',
  key: 'no',
  fields: { person_id: { from: 'patient', references: 'person' }, no: 'no' },
};
const pairs = (rows, a, b) => Object.fromEntries(rows.map((row) => [row[a], row[b]]));
const reasonsOf = (entry) => pairs(entry.reasons, 'reason', 'rows');

describe('keys', () => {
  const spec = { tables, mappings: [people] };

  test('new keys are numbered in the byte order of their text, and keep their ids', async () => {
    const first = await load(spec, { 'p.csv': 'id\nb\n10\né\n9\nZ\n' });
    const ids = { 10: '1', 9: '2', Z: '3', b: '4', é: '5' };
    expect(pairs(first.rows('person'), 'name', 'person_id')).toEqual(ids);

    const { out } = first;
    await load(spec, { 'p.csv': 'id\nb\na\n' }, { out });
    const third = await load(spec, { 'p.csv': 'id\né\nA\na\n' }, { out });
    expect(pairs(third.rows('person'), 'name', 'person_id')).toEqual({ é: '5', a: '6', A: '7' });
  });

  test('of valid rows with one key, the first by its values loads, wherever it stands', async () => {
    const mappings = [{ ...people, fields: { name: 'name', sex: 'sex' } }];
    const csv = 'id,name,sex\n1,bad,x\n 1,second,1\n1,first,1\n,keyless,1\n';
    const { column, ledger } = await load({ tables, mappings }, { 'p.csv': csv });
    expect(column('person', 'name')).toEqual(['first']);
    expect(ledger[0].reasons).toEqual([
      { reason: 'another row has the same key', rows: 1, firstRow: 2 },
      { reason: 'key: id is empty', rows: 1, firstRow: 4 },
      { reason: 'sex: sex is not a whole number up to 2,147,483,647', rows: 1, firstRow: 1 },
    ]);
  });

  test('the parts of a key cannot run into each other', async () => {
    const mappings = [
      { ...people, key: ['a', 'b'], fields: { name: 'a' } },
      { ...visits, fields: { person_id: { from: ['a', 'b'], references: 'person' } } },
    ];
    const files = { 'p.csv': 'a,b\nx|y,z\nx,y|z\nx\\,|z\n', 'v.csv': 'no,a,b\n1,x,y|z\n' };
    const { column, rows } = await load({ tables, mappings }, files, {
      read: { HAS_HEADER: 'yes' },
    });
    expect(new Set(column('person', 'person_id')).size).toBe(3);
    expect(column('visit', 'person_id')).toEqual([pairs(rows('person'), 'name', 'person_id').x]);
  });

  test('several mappings share the ids of one table', async () => {
    const mappings = [
      people,
      { ...people, from: 'q.csv' },
      { id: 'keyless', from: 'q.csv', to: 'person', fields: { sex: 1 } },
    ];
    const files = { 'p.csv': 'id\nc\na\n', 'q.csv': 'id\nb\na\n' };
    const { column, ledger } = await load({ tables, mappings }, files);
    expect(column('person', 'person_id')).toEqual(['1', '2', '3', '4', '5']);
    expect(column('person', 'name')).toEqual(['a', 'b', 'c', '', '']);
    expect(reasonsOf(ledger[1])).toEqual({ 'a row from an earlier mapping has the same key': 1 });
  });

  test('without a key, an arrow copies the id, which must not repeat', async () => {
    const mappings = [{ from: 'p.csv', to: 'person', fields: { person_id: 'id' } }, visits];
    const files = { 'p.csv': 'id\n007\n7\n50\n', 'v.csv': 'no,patient\na,7\nb,50\n' };
    const { column, ledger } = await load({ tables, mappings }, files);
    expect(column('person', 'person_id')).toEqual(['7', '50']);
    expect(reasonsOf(ledger[0])).toEqual({ 'another row has the same person_id': 1 });
    expect(column('visit', 'person_id')).toEqual(['50']);
  });
});

describe('references', () => {
  test('007 is not 7, and orphans are counted, also those of rows that did not load', async () => {
    const mappings = [visits, { ...people, where: "id <> 'test'" }];
    const files = {
      'p.csv': 'id\n7\n007\ntest\n',
      'v.csv': 'no,patient\na,7\nb,007\nc,07\nd,test\ne,\n',
    };
    const { rows, ledger } = await load({ tables, mappings }, files);
    expect(pairs(rows('visit'), 'no', 'person_id')).toEqual({ a: '2', b: '1' });
    expect(reasonsOf(ledger[1])).toEqual({
      'person_id: patient does not match any row loaded into person': 2,
      'person_id: a value is required, but patient is empty': 1,
    });
  });

  test('a table can reference itself, and a miss is counted', async () => {
    const fields = { person_id: 1, no: 'no', before: { from: 'prev', references: 'visit' } };
    const files = { 'v.csv': 'no,prev\nb,a\na,\nc,gone\n' };
    const { rows, ledger } = await load({ tables, mappings: [{ ...visits, fields }] }, files);
    expect(pairs(rows('visit'), 'no', 'before')).toEqual({ a: '', b: '1', c: '' });
    expect(ledger[0].notes).toMatchObject([{ rows: 1, firstRow: 3 }]);
  });
});

describe('value maps', () => {
  const files = { 'p.csv': 'id,sex\n1,M\n2, F \n3,m\n4,\n5,NA\n' };
  const withMap = (rule) => ({
    tables,
    mappings: [{ ...people, fields: { sex: { from: 'sex', ...rule } } }],
  });

  test('a value that is not listed gets "else", and is counted', async () => {
    const { column, ledger } = await load(withMap({ values: { M: 1, F: 2 }, else: 0 }), files);
    expect(column('person', 'sex')).toEqual(['1', '2', '0', '0', '0']);
    expect(ledger[0]).toMatchObject({ loaded: 5, notes: [{ rows: 3, firstRow: 3 }] });
  });

  test('without "else" it is rejected, and an empty value stays empty', async () => {
    const { column, ledger } = await load(withMap({ values: { M: 1, F: 2, NA: null } }), files);
    expect(column('person', 'sex')).toEqual(['1', '2', '', '']);
    expect(reasonsOf(ledger[0])).toEqual({ 'sex: sex is not in the value map': 1 });
  });

  test('the empty value can have an entry, and a map can have none', async () => {
    const listed = await load(withMap({ values: { '': 9 }, else: null }), files);
    expect(listed.column('person', 'sex')).toEqual(['', '', '', '9', '']);
    const bare = await load(withMap({ values: {}, else: 0 }), files);
    expect(bare.column('person', 'sex')).toEqual(['0', '0', '0', '0', '0']);
  });
});

test('a row is filtered before its values are judged, and an unknown condition filters', async () => {
  const mappings = [{ ...people, where: "kind <> 'test'", fields: { sex: 'sex' } }];
  const files = { 'p.csv': 'id,kind,sex\n1,real,1\n2,test,junk\n3,,1\n' };
  const { ledger } = await load({ tables, mappings }, files);
  expect(ledger).toMatchObject([{ read: 3, loaded: 1, filtered: 2, rejected: 0 }]);
});

test('lines that cannot be read count as rejected, and rejects keep their fields', async () => {
  const mappings = [{ ...people, fields: { sex: 'sex' } }];
  const files = { 'p.csv': 'id,sex,ssn\n1,1,a\n2,1,b,surplus\n3,secret,c\n4,1,d\n' };
  const { ledger, rows, warnings } = await load({ tables, mappings }, files);
  expect(ledger).toMatchObject([{ read: 4, loaded: 2, filtered: 0, rejected: 2 }]);
  expect(rows('_warren/rejects')).toMatchObject([
    { source_row: '2', content: '{"id":"3","sex":"secret"}' },
    { reason: expect.stringMatching(/line 3/) },
  ]);
  expect(JSON.stringify([ledger, warnings, rows('_warren/ledger')])).not.toMatch(/secret|surplus/);
});

test('any name and any text stay what they are', async () => {
  const text = 'a\'b\n"c\\ -- $1';
  const spec = {
    tables: { 'order; --.csv': { offset: 'text', 'a"b': 'text', '2nd dose': 'text', z: 'text' } },
    mappings: [
      {
        from: "it's [1].csv",
        to: 'order; --.csv',
        logic: 'one\rdrop table x;\u2028*/ "',
        fields: {
          offset: 'rowid',
          'a"b': { constant: text, logic: "don't" },
          '2nd dose': { from: 'x"y', values: { "O'Brien": text } },
          z: '_row',
        },
      },
    ],
  };
  const { rows } = await load(spec, { "it's [1].csv": `rowid,"x""y",_row\nr,O'Brien,w\n` });
  expect(rows('order; --')).toEqual([{ offset: 'r', 'a"b': text, '2nd dose': text, z: 'w' }]);
});

test('the entries of a value map are text as written, whatever YAML would make of them', async () => {
  const codes = [
    '007',
    '7',
    '1.0',
    '1',
    'yes',
    'true',
    'null',
    '12345678901234567890',
    '__proto__',
  ];
  const spec = parseSpec(`
    version: 1
    target: { name: m, tables: [{ name: t, fields: [{ name: y, type: text }] }] }
    mappings:
      - from: s.csv
        to: t
        fields:
          y: { from: x, values: { ${codes.map((code, n) => `${code}: 0${n}.10`).join(', ')} } }`);
  expect(parseSpec(printSpec(spec))).toEqual(spec);
  const files = { 's.csv': `x\n${codes.join('\n')}\n` };
  const options = { project: { spec, model: spec.target }, read: { HAS_HEADER: 'yes' } };
  const { column } = await load({ mappings: [] }, files, options);
  expect(column('t', 'y')).toEqual(codes.map((_, n) => `0${n}.10`));
});
