import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import Papa from 'papaparse';
import { describe, expect, test } from 'vitest';
import { loadTarget } from '../../host/targets/load-target.ts';
import { builtInTarget } from '../../spec/target/built-in-targets.ts';
import { parseFieldType } from '../../spec/target/field-type.ts';
import { deriveStem } from '../../spec/target/stem-table.ts';
import { needPublicData } from '../needs.ts';

const data = needPublicData();

const rowsOf = (file) =>
  Papa.parse(readFileSync(join(data, 'cdm', file), 'latin1'), {
    header: true,
    skipEmptyLines: true,
  }).data;

const fieldsOf = (model) =>
  model.tables.flatMap((table) =>
    table.fields.map(({ description: _, ...field }) => ({ table: table.name, ...field })),
  );

const bare = (name) => name.toLowerCase().replace(/\W/g, '');

function officialField(row) {
  const given = (cell) => (cell === 'NA' || cell === '' ? undefined : cell);
  return {
    table: row.cdmTableName,
    name: bare(row.cdmFieldName),
    type: row.cdmDatatype.toLowerCase(),
    required: row.isRequired === 'Yes',
    primaryKey: row.isPrimaryKey === 'Yes' || undefined,
    references: given(row.fkTableName) && {
      table: bare(row.fkTableName),
      field: bare(row.fkFieldName),
    },
    domain: given(row.fkDomain),
  };
}

describe.skipIf(!data)('against the public model files', () => {
  test.each(['5.3', '5.4', '6.0'])(
    'CDM %s equals its official file, built in or loaded',
    async (version) => {
      const file = `official/OMOP_CDMv${version}_Field_Level.csv`;
      const expected = rowsOf(file).map(officialField);
      expect(fieldsOf(builtInTarget(`cdm-${version}`))).toEqual(expected);
      expect(fieldsOf(await loadTarget(join(data, 'cdm', file)))).toEqual(expected);
    },
  );

  test('CDM 5.5 is 5.4 with the listed changes', () => {
    const changes = rowsOf('official/cdm-5.5-changes.csv');
    const byName = (fields) =>
      new Map(fields.map((field) => [`${field.table}.${field.name}`, field]));
    const fields = fieldsOf(builtInTarget('cdm-5.5'));
    const before = rowsOf('official/OMOP_CDMv5.4_Field_Level.csv');
    expect(byName(fields)).toEqual(byName([...before, ...changes].map(officialField)));
    for (const { cdmTableName, cdmFieldName, afterField } of changes.filter(
      (row) => row.afterField,
    )) {
      const at = fields.findIndex((it) => it.table === cdmTableName && it.name === cdmFieldName);
      expect(fields[at - 1].name).toBe(afterField);
    }
  });

  test.each(['4', '5.0', '5.1', '5.2'])(
    "CDM %s has the fields of WhiteRabbit's file",
    (version) => {
      const outline = (table, name, required, type) =>
        [table, name, required, parseFieldType(type).kind].join();
      const actual = fieldsOf(builtInTarget(`cdm-${version}`)).map((it) =>
        outline(it.table, it.name, it.required, it.type),
      );
      const expected = rowsOf(`whiterabbit/CDMV${version}.csv`).map((row) =>
        outline(
          bare(row.TABLE_NAME),
          bare(row.COLUMN_NAME),
          row.IS_NULLABLE === 'NO',
          row.DATA_TYPE,
        ),
      );
      expect(actual.sort()).toEqual(expected.sort());
    },
  );

  test.each(['5.0', '5.1', '5.2', '5.3', '5.4', '6.0'])(
    "the stem table of CDM %s has each of WhiteRabbit's arrows whose ends exist",
    (version) => {
      const model = builtInTarget(`cdm-${version}`);
      const targets = new Set(fieldsOf(model).map(({ table, name }) => `${table}.${name}`));
      const sources = new Set(
        rowsOf(`whiterabbit/StemTableV${version}.csv`).map((row) => bare(row.COLUMN_NAME)),
      );
      const theirs = rowsOf(`whiterabbit/StemTableDefaultMappingV${version}.csv`)
        .map((row) => [
          bare(row.SOURCE_FIELD),
          `${bare(row.TARGET_TABLE)}.${bare(row.TARGET_FIELD)}`,
        ])
        .filter(([from, to]) => sources.has(from) && targets.has(to));
      const ours = deriveStem(model).routes.flatMap(({ table, fields }) =>
        fields.map(({ from, to }) => `${from},${table}.${to}`),
      );
      expect(theirs.length).toBeGreaterThan(90);
      expect(theirs.filter((arrow) => !ours.includes(arrow.join()))).toEqual([]);
    },
  );

  test.each([
    'custom-models/tiny_riah_with_bom.csv',
    'custom-models/tiny_riah_without_bom.csv',
    'custom-models/CDMV5.3.1_Oncology.csv',
    'cdm/official/OMOP_CDM_Oncology_Ex_Field_Level.csv',
    'cdm/whiterabbit/CDMV4.csv',
    'cdm/whiterabbit/CDMV5.4.csv',
    'cdm/whiterabbit/CDMV6.0_Oncology.csv',
  ])('%s loads with a field for each of its rows', async (file) => {
    const model = await loadTarget(join(data, file));
    expect(fieldsOf(model)).toHaveLength(rowsOf(`../${file}`).length);
  });
});
