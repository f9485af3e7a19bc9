import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { load } from './load-files.ts';

test.each(['__proto__', 'constructor'])('%s can be any name or value in a load', async (name) => {
  const { ledger, out } = await load(
    {
      tables: { [name]: { [name]: 'text', other: 'text' } },
      source: [{ name: `${name}.csv`, fields: [{ name }, { name: 'id' }] }],
      parameters: { [name]: { type: 'text', default: 'given' } },
      relations: [{ name, from: `${name}.csv`, steps: [{ derive: { [name]: `lower(${name})` } }] }],
      mappings: [
        {
          from: name,
          to: name,
          fields: {
            [name]: { from: name, values: { [name.toLowerCase()]: 'found' } },
            other: `$${name}`,
          },
        },
      ],
    },
    { [`${name}.csv`]: `id,${name}\n1,${name.toUpperCase()}\n` },
  );
  expect(ledger.flatMap(({ reasons }) => reasons)).toEqual([]);
  expect(readFileSync(`${out}/${name}.csv`, 'utf8')).toBe(`${name},other\nfound,given\n`);
});
