import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import Papa from 'papaparse';
import { describe, expect, onTestFinished, test } from 'vitest';
import { diagnosisFiles } from '../../examples/diagnosis-bridge/diagnosis-files.ts';
import { runLoad } from '../../host/run/run-load.ts';
import { openSpec } from '../../host/spec/open-spec.ts';
import { csvOf } from '../csv.ts';
import { needPostgresql, startPostgresql } from '../database-servers.ts';
import { inDatabase } from '../load/load-files.ts';
import { scratchFolder } from '../scratch-folder.ts';
import { warren } from '../warren.ts';

const SPEC = 'examples/diagnosis-bridge/spec.yaml';
const LONG = 'x'.repeat(300);

const ODD_ROWS = {
  'patient.csv': [
    ['7', 'York', '2020-01-01'],
    ['a,b', 'Hull', '2021-06-01'],
    ['a,b', '', '1899-12-31'],
    [LONG, 'Ely', '2020-01-01'],
  ],
  'patient_diagnosis.csv': [
    ...['D1', 'D10', 'D1', 'late, "code"'].map((code) => ['a,b', code]),
    ['stranger', 'D1'],
    [LONG, ''],
  ],
  'patient_event.csv': [
    ['01', '7', 'E1', '1066-10-14', '9000000000000'],
    ['02', 'a,b', 'E1', '2021-05-31', '-7'],
    ['03', 'a,b', 'late', '2021-06-01', '100'],
    ['04', 'stranger', 'E1', '9999-12-31', '0'],
    [LONG, LONG, '', '2020-02-29', '11'],
    ['06', '', 'E1', '2020-01-01', '13'],
  ],
};

const parsed = (text) => Papa.parse(text, { skipEmptyLines: true }).data;
const mapFiles = (files, change) =>
  Object.fromEntries(Object.entries(files).map(([name, each]) => [name, change(each, name)]));
const adding = (tables, more) => mapFiles(tables, (rows, name) => [...rows, ...(more[name] ?? [])]);

const FIRST = adding(mapFiles(diagnosisFiles(40, 1), parsed), ODD_ROWS);

/** Each event as the rows of the source say that it must be. */
function expectedEvents(tables) {
  const of = (name, patient) => tables[name].slice(1).filter(([id]) => id === patient);
  const lines = tables['patient_event.csv'].slice(1).map(([id, patient, event, date, duration]) => {
    const homes = of('patient.csv', patient).sort((a, b) => a[2].localeCompare(b[2]));
    const home = homes.findLast(([, , since]) => since <= date) ?? homes[0];
    const codes = new Set(of('patient_diagnosis.csv', patient).flatMap(([, code]) => code || []));
    const shown = [...codes].sort().join('+');
    return [id, patient, home ? home[1] : '?', event, date, duration, codes.size, shown].join('|');
  });
  return lines.sort();
}

async function loadedEvents(query) {
  const rows = await query(`
    select id_nk, patient_nk, event_nk, code_nk, member_count, cast(t.date as varchar) as day,
      cast(duration as varchar) as duration,
      case when p.is_inferred or patient_wk < 0 then '?' else city end as city
    from fact_event join dim_patient p using (patient_wk) join dim_event using (event_wk)
    join dim_date t using (date_wk) join dim_diagnosis_group using (diagnosis_group_wk)
    join bridge_diagnosis_group using (diagnosis_group_wk) join dim_diagnosis using (diagnosis_wk)`);
  const lines = [...new Set(rows.map((row) => row.id_nk))].map((id) => {
    const own = rows.filter((row) => row.id_nk === id);
    const [{ patient_nk, city, event_nk, day, duration, member_count }] = own;
    const codes = own.map((row) => row.code_nk).sort();
    return [id, patient_nk, city, event_nk, day, duration, member_count, codes.join('+')].join('|');
  });
  return lines.sort();
}

async function expectLoaded(query, tables) {
  expect(await loadedEvents(query)).toEqual(expectedEvents(tables));
  const total = tables['patient_event.csv'].slice(1).reduce((sum, row) => sum + BigInt(row[4]), 0n);
  const [{ own, weighted }] = await query(`
    select cast((select sum(duration) from fact_event) as varchar) as own,
      cast(sum(duration * weight) as varchar) as weighted
    from fact_event join bridge_diagnosis_group using (diagnosis_group_wk)`);
  expect([own, weighted]).toEqual([`${total}`, `${total}.000000000000000`]);
}

function folderTarget() {
  const out = join(scratchFolder(), 'out');
  const types = {
    weight: 'decimal(16,15)',
    duration: 'bigint',
    patient_wk: 'integer',
    is_inferred: 'boolean',
  };
  const view = (file) => {
    const [header] = parsed(readFileSync(join(out, file), 'utf8'));
    const list = header.map((name) => `"${name}"::${types[name] ?? 'varchar'} as "${name}"`);
    const from = `read_csv('${join(out, file)}', header = true, all_varchar = true, quote = '"')`;
    return `create view ${file.replace('.csv', '')} as select ${list} from ${from};`;
  };
  const files = () => readdirSync(out).filter((name) => name.endsWith('.csv'));
  const query = (sql) =>
    inDatabase(join(scratchFolder(), 'v.duckdb'), files().map(view).join('') + sql);
  return { out, query };
}

async function serverTarget() {
  const server = await startPostgresql({ hasTls: false });
  onTestFinished(() => server.stop());
  return { out: server.url, query: server.query };
}

describe.each([
  ['a folder', folderTarget, true],
  ['PostgreSQL', serverTarget, needPostgresql()],
])('loaded again and again into %s', (_, open, isThere) => {
  test.skipIf(!isThere)('weighted totals equal the fact’s own', async () => {
    const { out, query } = await open();
    const project = await openSpec(SPEC);
    const run = async (tables) => {
      const source = scratchFolder(mapFiles(tables, csvOf));
      const result = await runLoad({ project, source, out }, () => {});
      expect(result.refusal).toBeUndefined();
      expect(result.ledger.filter(({ rejected }) => rejected > 0)).toEqual([]);
      return result.changes.filter((it) => it.inserted + it.updated + it.deleted > 0);
    };
    await run(FIRST);
    await expectLoaded(query, FIRST);
    expect(await run(FIRST)).toEqual([]);

    // A move, members that arrive, changed diagnoses, a late event and a changed one.
    const second = adding(FIRST, {
      'patient.csv': [
        ['001', 'Truro', '2023-07-01'],
        ['stranger', 'Wells', '2020-01-01'],
      ],
      'diagnosis.csv': [['late, "code"', 'Arrived']],
      'patient_diagnosis.csv': [
        ['7', 'D10'],
        ['002', 'D99'],
      ],
      'patient_event.csv': [['07', '001', 'E2', '2023-06-30', '20']],
    });
    second['patient_diagnosis.csv'] = second['patient_diagnosis.csv'].filter(
      ([id]) => id !== 'stranger',
    );
    second['patient_event.csv'] = second['patient_event.csv'].map((row) =>
      row[0] === '02' ? row.with(4, '8') : row,
    );
    await run(second);
    await expectLoaded(query, second);

    const news = {
      'patient.csv': [['a,b', 'Ripon', '2021-05-01']],
      'patient_diagnosis.csv': [['7', 'D2']],
      'patient_event.csv': [['08', 'a,b', 'E1', '2021-05-01', '5']],
    };
    const third = adding(second, news);
    const headers = mapFiles(FIRST, (rows) => rows.slice(0, 1));
    // The export has none of the events of the patient who loses all diagnoses.
    third['patient_diagnosis.csv'] = third['patient_diagnosis.csv'].filter(([id]) => id !== '002');
    const source = scratchFolder(mapFiles(adding(headers, news), csvOf));
    expect((await runLoad({ project, source, out }, () => {})).refusal).toMatch(
      /^patient_diagnosis.csv to bridge_diagnosis_group has no rows for many of the owners/,
    );
    await run({
      // Two exports that overlap, put into one file.
      ...adding(adding(headers, news), news),
      'patient_diagnosis.csv': third['patient_diagnosis.csv'],
    });
    await expectLoaded(query, third);
  });
});

test('the command loads a DuckDB file', async () => {
  const [source, out] = [
    scratchFolder(mapFiles(FIRST, csvOf)),
    join(scratchFolder(), 'star.duckdb'),
  ];
  expect(warren(['check', SPEC, '--strict'])).toMatchObject({ status: 0 });
  expect(warren(['run', SPEC, '--source', source, '--out', out])).toMatchObject({ status: 0 });
  await expectLoaded((sql) => inDatabase(out, sql), FIRST);
});
