import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { describe, expect, test } from 'vitest';
import { csv, readCsv } from '../csv.ts';
import { needPublicData } from '../needs.ts';
import { scratchFolder } from '../scratch-folder.ts';
import { warren } from '../warren.ts';

const data = needPublicData();
const SPEC = fileURLToPath(new URL('../../examples/synthea/spec.yaml', import.meta.url));

function scanned(files) {
  const report = join(scratchFolder(), 'report.xlsx');
  expect(warren(['scan', scratchFolder(files), '--out', report]).status).toBe(0);
  return report;
}

const PEOPLE = csv('patient_id;note', 60, (at) => `P${1000 + at};${at % 2 ? '"a;""b"""' : 'c'}`);

test("the same seed gives the same files, with the source's separator, and replaces none", () => {
  const report = scanned({ 'a.csv': PEOPLE, 'people.csv': PEOPLE });
  const fake = (out, ...options) =>
    warren(['fake', report, '--out', out, '--rows', '200', ...options]);
  const [first, second, third] = [scratchFolder(), scratchFolder(), scratchFolder()];
  expect(fake(first).stdout).toBe('a.csv: 200 rows\npeople.csv: 200 rows\n');
  fake(second);
  fake(third, '--seed', '2');
  const text = (folder) => readFileSync(join(folder, 'people.csv'), 'utf8');
  expect(text(second)).toBe(text(first));
  expect(text(third)).not.toBe(text(first));
  expect(text(first)).toMatch(/^patient_id;note\n([A-Z]\d{4};("a;""b"""|c)\n){200}$/);

  const occupied = scratchFolder({ 'people.csv': 'real' });
  const refused = fake(occupied);
  expect(refused).toMatchObject({ status: 1, stderr: expect.stringContaining('replaces nothing') });
  expect(readdirSync(occupied)).toEqual(['people.csv']);
  expect(text(occupied)).toBe('real');

  expect(fake(join(first, 'a.csv', 'inside')).stderr).toContain('is a file, not a folder');
  expect(fake(join(first, 'new.csv')).status).toBe(2);
  expect(fake(scratchFolder(), '--seed', '1.5').status).toBe(2);
});

describe.skipIf(!data)('fake Synthea data', () => {
  const reports = {
    "Warren's report": () => {
      const report = join(scratchFolder(), 'report.xlsx');
      warren(['scan', join(data, 'synthea/tutorial-109/csv'), '--out', report]);
      return report;
    },
    "WhiteRabbit's report": () => join(data, 'scan-reports/tutorial-synthea-2025.xlsx'),
  };

  test.each(Object.keys(reports))('from %s loads with no orphan', (name) => {
    const [fake, out] = [scratchFolder(), scratchFolder()];
    expect(warren(['fake', reports[name](), '--out', fake, '--rows', '500']).status).toBe(0);
    const vocabulary = join(data, 'synthea/tutorial-109/vocabulary');
    const places = ['--source', fake, '--vocabulary', vocabulary, '--out', out];
    expect(warren(['run', SPEC, ...places, '--max-rejects', '0']).status).toBe(0);

    const births = new Map(
      readCsv(join(out, 'person.csv')).map((row) => [row.person_id, row.birth_datetime]),
    );
    const visits = readCsv(join(out, 'visit_detail.csv'));
    expect([births.size, visits.length]).toEqual([500, 500]);
    const isSound = (visit) =>
      births.get(visit.person_id) < visit.visit_detail_start_datetime &&
      visit.visit_detail_start_datetime <= visit.visit_detail_end_datetime &&
      visit.visit_detail_concept_id !== '0';
    expect(visits.filter((visit) => !isSound(visit))).toEqual([]);

    const patientOf = new Map(
      readCsv(join(fake, 'encounters.csv')).map((row) => [row.Id, row.PATIENT]),
    );
    const conditions = readCsv(join(fake, 'conditions.csv'));
    expect(conditions.filter((row) => patientOf.get(row.ENCOUNTER) !== row.PATIENT)).toEqual([]);

    // WhiteRabbit's report lists the real patients' ids.
    const real = readCsv(join(data, 'synthea/tutorial-109/csv/patients.csv')).map((row) => row.Id);
    const all = readdirSync(fake)
      .map((file) => readFileSync(join(fake, file), 'utf8'))
      .join();
    expect([...real, 'List truncated'].filter((text) => all.includes(text))).toEqual([]);
    expect([...patientOf.keys()].filter((id) => !/^[\da-f-]{36}$/.test(id))).toEqual([]);
  });
});
