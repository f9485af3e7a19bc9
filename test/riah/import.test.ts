import { describe, expect, test } from 'vitest';
import { printSpec } from '../../spec/mapping/print-spec.ts';
import { importSpec } from '../../spec/riah/import-spec.ts';
import { arrow, clinic, etl, field, list, ref, table } from './riah-file.ts';

const arrowsIn = (spec) =>
  spec.mappings.flatMap((mapping) =>
    mapping.fields.flatMap((each) => each.arrows.map(({ source }) => `${source}>${each.target}`)),
  );

describe('reading the object graph', () => {
  test('an object may be written in full after its first use', () => {
    const json = clinic({
      source: [ref(1)],
      tableArrows: [arrow(table(1, 'patients', [ref(2)]), 4)],
      fieldArrows: [[arrow(1, 4), [arrow(field(2, 'sex'), 5)]]],
    });
    const { spec } = importSpec(json);
    expect(spec.source).toMatchObject([{ name: 'patients', fields: [{ name: 'sex' }] }]);
    expect(arrowsIn(spec)).toEqual(['sex>gender']);
  });

  test('field arrows belong to the table arrow with the same names, whatever the ids', () => {
    const key = arrow(table(8, 'patients', []), table(9, 'person', []));
    const { spec } = importSpec(clinic({ fieldArrows: [[key, [arrow(3, 6)]]] }));
    expect(arrowsIn(spec)).toEqual(['born>year']);
  });

  test('plain arrays serve as lists, and most keys may be absent', () => {
    const { spec } = importSpec({
      sourceDb: { tables: [{ name: 'a', fields: [{ name: 'b' }] }] },
      cdmDb: { tables: [{ name: 'c' }] },
    });
    expect(spec).toMatchObject({
      source: [{ name: 'a', fields: [{ name: 'b', type: '' }] }],
      target: { name: 'Imported model', tables: [{ name: 'c', fields: [] }] },
      mappings: [],
    });
  });

  test('one list that many tables share cannot blow a small file up', () => {
    const shared = { '@id': 1, ...list(Array(2000).fill(ref(2))) };
    const tables = [{ name: 't', fields: shared }, ...Array(2000).fill({ fields: ref(1) })];
    const json = { sourceDb: { tables }, unused: field(2, 'f') };
    expect(() => importSpec(json)).toThrow('more than 300,000');
  });
});

describe('what a file holds beside its arrows', () => {
  test('arrows under a deleted table arrow are left out, with a remark', () => {
    const { spec, remarks } = importSpec(clinic({ tableArrows: [] }));
    expect(spec.mappings).toEqual([]);
    expect(remarks).toEqual([expect.stringMatching(/deleted.*"patients" to "person" \(1\)/)]);
  });

  test('an arrow with a null end is left out, with a remark', () => {
    const fieldArrows = [[arrow(1, 4), [arrow(null, 5), arrow(3, 6), arrow(2, null)]]];
    const { spec, remarks } = importSpec(clinic({ fieldArrows }));
    expect(arrowsIn(spec)).toEqual(['born>year']);
    expect(remarks).toEqual([expect.stringContaining('one end is missing: 2 of the arrows')]);
  });

  test('an arrow that is drawn twice keeps the notes of both', () => {
    const twice = [arrow(2, 5, { logic: 'one' }), arrow(2, 5, { logic: 'two' })];
    const { spec, remarks } = importSpec(clinic({ fieldArrows: [[arrow(1, 4), twice]] }));
    expect(spec.mappings[0].fields[0].arrows).toMatchObject([{ logic: 'one\n\ntwo' }]);
    expect(remarks).toEqual([expect.stringContaining('"patients.sex" to "person.gender"')]);
  });

  test('an arrow from a field that its table no longer lists is kept', () => {
    const stale = arrow(field(9, 'dropped'), 5, { logic: 'Still wanted.' });
    const { spec } = importSpec(clinic({ fieldArrows: [[arrow(1, 4), [stale]]] }));
    expect(arrowsIn(spec)).toEqual(['dropped>gender']);
  });

  test.each([
    [[['Zebedee', '11.0']]],
    [{ valueCounts: list([{ value: 'Zebedee', frequency: 11 }]), mostFrequentValue: 'Zebedee' }],
  ])('profile values stay out of the spec', (valueCounts) => {
    const source = [table(1, 'patients', [field(2, 'first_name', { valueCounts })])];
    const yaml = printSpec(importSpec(clinic({ source })).spec);
    expect(yaml).toContain('first_name');
    expect(yaml).not.toContain('Zebedee');
  });

  test('an old CDM stays as it is, and gains the keys of its version', () => {
    const fields = [field(5, 'person_id', { type: 'INTEGER', isNullable: false }), field(6, 'own')];
    const json = etl({ source: [], target: [table(4, 'person', fields)], dbName: 'CDMV5.3.1' });
    expect(importSpec(json).spec.target).toEqual({
      name: 'CDMV5.3.1',
      tables: [
        {
          name: 'person',
          fields: [
            { name: 'person_id', type: 'integer', required: true, primaryKey: true },
            { name: 'own', type: 'varchar', required: false },
          ],
        },
      ],
    });
  });
});
