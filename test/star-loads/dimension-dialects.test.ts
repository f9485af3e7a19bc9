import { expect, test } from 'vitest';
import { describeDatabases } from '../dialects/databases.ts';
import { intoFolder, onServer } from '../kept-tables/ways.ts';
import { HOSPITAL, HOSPITAL_ROWS, HOSPITAL_RUNS } from './hospital.ts';
import { starProject } from './star.ts';

/** A value as a CSV file has it. */
function spelled(value, { type }) {
  if (!value) return '';
  if (type === 'boolean') return String(/^[t1]/.test(value));
  return type === 'datetime' && value.includes('.') ? value.replace(/\.?0*$/, '') : value;
}

/** The last run comes twice, since a value that does not survive storing would add a version. */
async function expectHospital({ load, rows }) {
  for (const files of [...HOSPITAL_RUNS, HOSPITAL_RUNS.at(-1)]) await load(HOSPITAL, files);
  for (const { name, fields } of starProject(HOSPITAL).model.tables) {
    const found = await rows(
      name,
      fields.map((field) => field.name),
    );
    const lines = found.map((row) => row.map((it, at) => spelled(it, fields[at])).join('|'));
    expect.soft(lines.sort(), name).toEqual(HOSPITAL_ROWS[name].toSorted());
  }
}

test('outriggers, bands and a minidimension load into a folder', () =>
  expectHospital(intoFolder()));

const WAYS = { PostgreSQL: ['files', 'scripts'], MariaDB: ['inside'] };

describeDatabases((database, name) => {
  test.for(WAYS[name])('has the same rows and ids from %s', async (way) =>
    expectHospital(await onServer(database, way)),
  );
});
