import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import Papa from 'papaparse';
import { describe, expect, test } from 'vitest';
import { readReport } from '../../host/report/open-report.ts';
import { needPublicData } from '../needs.ts';
import { OPEN, scan, unpackedText } from './scan.ts';

const data = needPublicData();

describe.skipIf(!data)('public data', () => {
  test("with the rules off, the scan equals WhiteRabbit's reference report", async () => {
    const reference = await readReport(join(data, 'scan-reports/wr-0.10.7-reference-csv.xlsx'));
    const ours = await scan(join(data, 'scan-reports/inputs/wr-test'), {
      ...OPEN,
      MIN_CELL_COUNT: '5',
    });
    const measures = ({
      name,
      type,
      maxLength,
      fractionEmpty,
      uniqueCount,
      fractionUnique,
      ...list
    }) => ({
      name,
      type,
      maxLength,
      fractionEmpty,
      uniqueCount,
      fractionUnique,
      counts: list.values.map(({ count }) => count),
      values: Object.fromEntries(list.values.map(({ value, count }) => [value, count])),
      truncated: list.truncated,
    });
    expect(reference.tables).toHaveLength(2);
    for (const { name, rowsChecked, fields } of reference.tables) {
      expect(ours.table(name).rowsChecked).toBe(rowsChecked);
      expect(ours.table(name).fields.map(measures)).toEqual(fields.map(measures));
    }
  });

  test('with defaults, Synthea shows its codes and none of its patients', async () => {
    const folder = join(data, 'synthea/tutorial-109/csv');
    const { path, counts } = await scan(folder, { CALCULATE_NUMERIC_STATS: 'yes' });
    const text = unpackedText(path);
    const patients = Papa.parse(readFileSync(join(folder, 'patients.csv'), 'utf8'), {
      header: true,
    }).data;
    const fields =
      'Id BIRTHDATE DEATHDATE SSN DRIVERS PASSPORT FIRST LAST MAIDEN ADDRESS LAT'.split(' ');
    const secrets = patients.flatMap((patient) => fields.flatMap((field) => patient[field] || []));

    expect(secrets.length).toBeGreaterThan(900);
    expect(secrets.filter((secret) => text.includes(secret))).toEqual([]);
    expect(counts('ENCOUNTERCLASS', 'encounters.csv').ambulatory).toBe(6284);
    expect(counts('CODE', 'conditions.csv')['444814009']).toBe(218);
    expect(counts('DESCRIPTION', 'medications.csv')['Acetaminophen 325 MG Oral Tablet']).toBe(102);
    expect(counts('GENDER', 'patients.csv')).toEqual({ F: 66, M: 43 });
  });
});
