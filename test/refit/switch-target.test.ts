import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { readRiahFile } from '../../host/riah/read-riah-file.ts';
import { loadTarget } from '../../host/targets/load-target.ts';
import { addStem } from '../../spec/mapping/edits/stem.ts';
import { parseSpec } from '../../spec/mapping/parse-spec.ts';
import { CDM_RENAMES } from '../../spec/mapping/refit/cdm-renames.ts';
import { fullName } from '../../spec/mapping/refit/change.ts';
import { orphansOf } from '../../spec/mapping/refit/orphans.ts';
import { discard, placesFor, reattach } from '../../spec/mapping/refit/settle-orphan.ts';
import { switchTarget } from '../../spec/mapping/refit/switch-target.ts';
import { withStemTable } from '../../spec/mapping/with-stem-table.ts';
import { builtInTarget } from '../../spec/target/built-in-targets.ts';
import { needPublicData } from '../needs.ts';

const SPEC = parseSpec(`
version: 1
target: cdm-5.3
mappings:
  - from: visits
    to: visit_occurrence
    fields:
      admitting_source_value: { from: origin, logic: As given. }
      discharge_to_concept_id: 0
  - from: visits
    to: attribute_definition
    fields: { attribute_name: origin }
targetNotes:
  - { name: visit_occurrence, fields: [{ name: admitting_source_value, comment: Often empty. }] }
source: [{ name: visits, fields: [{ name: origin }] }]
`);

const modelOf = (spec) =>
  withStemTable(typeof spec.target === 'string' ? builtInTarget(spec.target) : spec.target, spec);
const switchTo = (spec, id) =>
  switchTarget(spec, modelOf(spec), { target: id, model: builtInTarget(id) });
const orphans = (spec) => orphansOf(spec, modelOf(spec));

describe('another CDM version', () => {
  test('moves arrows, rules and comments to renamed fields', () => {
    const { spec, changes } = switchTo(SPEC, 'cdm-5.4');
    expect(spec.mappings[0].fields).toMatchObject([
      { target: 'admitted_from_source_value', arrows: [{ logic: 'As given.' }] },
      { target: 'discharged_to_concept_id', rule: { value: '0' } },
    ]);
    expect(spec.targetNotes[0].fields[0].name).toBe('admitted_from_source_value');
    expect(changes).toContainEqual({ kind: 'removed', table: 'attribute_definition' });
    expect(orphans(spec).map(fullName)).toEqual(['attribute_definition']);
  });

  test.each(['cdm-4', 'cdm-5.0', 'cdm-5.4', 'cdm-6.0'])('%s and back loses nothing', (id) => {
    expect(switchTo(switchTo(SPEC, id).spec, 'cdm-5.3').spec).toEqual(SPEC);
  });

  test('gives the stem table the new fields, with their fixed arrows', () => {
    const { spec } = switchTo(addStem(SPEC, builtInTarget('cdm-5.3')), 'cdm-5.4');
    const toProcedures = spec.mappings.find(({ to }) => to === 'procedure_occurrence');
    expect(toProcedures.fields).toContainEqual(
      expect.objectContaining({
        target: 'procedure_end_date',
        arrows: [expect.objectContaining({ source: 'end_date' })],
      }),
    );
    expect(orphans(spec).map(fullName)).toEqual(['attribute_definition']);
  });

  test('an orphan can go only to a field that its mapping does not fill, or be discarded', () => {
    const moved = switchTo(SPEC, 'cdm-5.4').spec;
    const spec = reattach(moved, orphans(moved)[0], 'cohort_definition');
    const [field] = orphans(spec);
    expect(fullName(field)).toBe('cohort_definition.attribute_name');
    expect(orphans(reattach(spec, field, 'cohort_definition_name'))).toEqual([]);
    expect(discard(spec, field).mappings[1].fields).toEqual([]);

    const old = switchTo(SPEC, 'cdm-4').spec;
    const constant = orphans(old).find((each) => each.field === 'discharge_to_concept_id');
    const taken = reattach(old, constant, 'care_site_id');
    const places = placesFor(taken, modelOf(taken), orphans(taken)[0]);
    expect(places).toContain('person_id');
    expect(places).not.toContain('care_site_id');
  });
});

const data = needPublicData();

describe.skipIf(!data)('against the public data', () => {
  test('each rename is one that happened: some version has either name without the other', async () => {
    const files = [
      ...['4', '5.0', '5.1', '5.2'].map((version) => `whiterabbit/CDMV${version}.csv`),
      ...['5.3', '5.4', '6.0'].map((version) => `official/OMOP_CDMv${version}_Field_Level.csv`),
    ];
    const models = await Promise.all(files.map((file) => loadTarget(join(data, 'cdm', file))));
    // A draft of 6.0 lives on in the specs that were made with it.
    models.push(
      (await readRiahFile(join(data, 'riah-specs/etl-synthea-v6-2019.json.gz'))).spec.target,
    );
    const stems = ['5.0', '5.4'].map((version) =>
      readFileSync(join(data, `cdm/whiterabbit/StemTableV${version}.csv`), 'latin1')
        .toLowerCase()
        .split('\n')
        .map((line) => line.split(',')[1]),
    );
    for (const [table, renames] of Object.entries(CDM_RENAMES)) {
      const versions = models.map((model) =>
        (model.tables.find(({ name }) => name === table)?.fields ?? []).map(({ name }) => name),
      );
      for (const names of renames) {
        const held = (table === 'stem_table' ? stems : versions).map((fields) =>
          names.filter((name) => fields.includes(name)).join(),
        );
        expect(held, table).toEqual(expect.arrayContaining(names));
      }
    }
  });

  test.each(['cms-synpuf-cdm5-2015.json.gz', 'wr-example-2019.gz', 'etl-synthea-v6-2019.json.gz'])(
    '%s keeps every arrow and its order of tables on the way to 5.4',
    async (name) => {
      const { spec } = await readRiahFile(join(data, 'riah-specs', name));
      const after = switchTo(spec, 'cdm-5.4').spec;
      for (const [index, { fields }] of spec.mappings.entries()) {
        const kept = after.mappings[index].fields.slice(0, fields.length);
        expect(kept.map(({ arrows }) => arrows)).toEqual(fields.map(({ arrows }) => arrows));
      }
      expect(after.targetOrder[0]).toBe(spec.target.tables[0].name);
    },
  );
});
