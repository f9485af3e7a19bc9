import { expect, test } from 'vitest';
import { parseRejectLimit } from '../../spec/load-options.ts';
import { load } from './load-files.ts';

test('filtered rows do not dilute the share of rejects', async () => {
  const others = Array.from({ length: 100 }, (_, at) => `${at},other,,\n`).join('');
  const files = { 'patients.csv': `id,code,born,kg\na,x,,\nb,x,soon,\n${others}` };
  const filtering = {
    tables: { t: { born: 'date' } },
    mappings: [{ from: 'patients.csv', to: 't', where: "code = 'x'", fields: { born: 'born' } }],
  };
  const refusalAt = async (maxRejects) => (await load(filtering, files, { maxRejects })).refusal;
  expect(await refusalAt(undefined)).toMatch(/rejected 1 of 2 rows, more than the limit of 5%/);
  expect(await refusalAt('50 %')).toBeUndefined();
  expect(await refusalAt('0')).toMatch(/limit of 0 rows/);
});

test('an export with only its header does not replace the rows of the last load', async () => {
  const spec = {
    tables: { a: { x: 'integer' }, b: { x: 'integer' } },
    mappings: ['a', 'b'].map((name) => ({ from: `${name}.csv`, to: name, fields: { x: 'x' } })),
  };
  const files = (rows) => ({ 'a.csv': 'x\n1\n', 'b.csv': `x\n${rows}` });
  const { out, column } = await load(spec, files('2\n'));

  const { refusal } = await load(spec, files(''), { out });
  expect(refusal).toMatch(/^b.csv has no rows, .* took 1 row from it.*--allow-empty/);
  expect(column('b', 'x')).toEqual(['2']);
  expect((await load(spec, files(''), { out, allowEmpty: true })).refusal).toBeUndefined();
  expect((await load(spec, files(''), { out })).refusal).toBeUndefined();
});

test.each(['101%', '-1', '0.05', 'few'])('%s is no limit for rejects', (text) => {
  expect(() => parseRejectLimit(text)).toThrow(/--max-rejects/);
});
