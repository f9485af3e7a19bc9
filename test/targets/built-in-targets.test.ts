import { expect, test } from 'vitest';
import { loadTarget } from '../../host/targets/load-target.ts';
import { BUILT_IN_TARGET_IDS, builtInTarget } from '../../spec/target/built-in-targets.ts';

const named = (items, name) => items.find((item) => item.name === name);

test.each(BUILT_IN_TARGET_IDS)(
  'each reference of %s leads to one of its fields or to a concept',
  (id) => {
    const { tables } = builtInTarget(id);
    const references = tables.flatMap(({ fields }) => fields.flatMap((it) => it.references ?? []));
    const dangling = references.filter(
      ({ table, field }) =>
        table !== 'concept' && !named(named(tables, table)?.fields ?? [], field),
    );
    expect(references).toContainEqual({ table: 'person', field: 'person_id' });
    expect(dangling).toEqual([]);
    expect(named(named(tables, 'person').fields, 'person_id').primaryKey).toBe(true);
  },
);

test('a mistyped id is answered with the list of ids', async () => {
  await expect(loadTarget('cdm-5.9')).rejects.toThrow(/cdm-4, cdm-5\.0, .* cdm-6\.0/);
  await expect(loadTarget('5.4')).rejects.toThrow('no built-in target');
  expect((await loadTarget('CDM-5.4')).name).toBe('cdm-5.4');
});
