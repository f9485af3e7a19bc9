import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { effectiveRule } from '../../spec/mapping/field-rule.ts';
import { parseSpec } from '../../spec/mapping/parse-spec.ts';
import { scratchFolder } from '../scratch-folder.ts';
import { warren } from '../warren.ts';

test('the example has a file for each source table, and a rule of every kind', () => {
  const folder = join(scratchFolder(), 'new', 'clinic');
  expect(warren(['example', folder]).status).toBe(0);

  const spec = parseSpec(readFileSync(join(folder, 'spec.yaml'), 'utf8'));
  const tables = spec.source.map((table) => table.name);
  expect(readdirSync(join(folder, 'source')).sort()).toEqual(tables.sort());
  const fields = spec.mappings.flatMap((mapping) => mapping.fields);
  expect(new Set(fields.map((field) => effectiveRule(field)?.kind))).toEqual(
    new Set(['copy', 'constant', 'expression', 'values', 'reference', 'concept']),
  );
});

test("a folder with the user's own spec is left as it is", () => {
  const folder = scratchFolder({ 'spec.yaml': 'mine' });
  const { status, stderr } = warren(['example', folder]);
  expect(status).toBe(1);
  expect(stderr).toContain('Choose another folder');
  expect(readdirSync(folder)).toEqual(['spec.yaml']);
  expect(readFileSync(join(folder, 'spec.yaml'), 'utf8')).toBe('mine');
});
