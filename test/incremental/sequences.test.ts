import { DuckDBConnection } from '@duckdb/node-api';
import fc from 'fast-check';
import { Client } from 'pg';
import { describe, expect, test, vi } from 'vitest';
import { needPostgresql, startPostgresql } from '../database-servers.ts';
import { star } from '../star-loads/star.ts';
import { suiteServer } from '../suite-server.ts';
import { Clinic, changes, clinicSpec, settings } from './clinic.ts';
import { duckDbTarget, folderTarget, postgresqlTarget } from './targets.ts';

// A sequence takes several seconds. Ask for more after a change to incremental loads.
const RUNS = Number(process.env.WARREN_SEQUENCES ?? 1);
const SEED = Number(process.env.WARREN_SEED ?? 6649);
const TABLES = ['dim_patient', 'dim_doctor', 'fact_event', 'order_line'];
const ANY_REJECTS = { maxRejects: '100%' };

const delivery = fc.record({
  changes,
  // How far through its statements a first attempt gets. The last ones write the target.
  diesAt: fc.option(fc.oneof(fc.integer({ min: 1, max: 100 }), fc.integer({ min: 85, max: 100 })), {
    freq: 2,
  }),
  isRepeated: fc.constantFrom(false, false, true),
});
const deliveries = fc.array(delivery, { minLength: 3, maxLength: 4 });

/** From the given statement on, none reaches a database, as if the process were gone. */
async function counting(work, diesAt = Number.POSITIVE_INFINITY) {
  let statements = 0;
  const spies = [
    [DuckDBConnection.prototype, 'run'],
    [Client.prototype, 'query'],
  ].map(([prototype, method]) => {
    const real = prototype[method];
    return vi.spyOn(prototype, method).mockImplementation(function (...args) {
      if (++statements < diesAt) return real.apply(this, args);
      if (args[0]?.submit) throw new Error('killed');
      return Promise.reject(new Error('killed'));
    });
  });
  try {
    await work();
    return statements;
  } finally {
    for (const spy of spies) spy.mockRestore();
  }
}

async function tablesOf(target) {
  const tables = {};
  for (const name of TABLES) {
    const rows = await target.rows(name);
    tables[name] = rows.sort((a, b) => JSON.stringify(a).localeCompare(JSON.stringify(b)));
  }
  return tables;
}

/** On natural keys. A row that the source has lost may stay only with its flag. */
async function currentRows(target, clinic) {
  const { dim_patient, dim_doctor, fact_event, order_line } = await tablesOf(target);
  const facts = fact_event
    .filter((row) => clinic.has(row.event_nk) || row.is_voided !== 'true')
    .map((row) => {
      const { patient_nk, city } = dim_patient.find((it) => it.patient_wk === row.patient_wk);
      const { doctor_nk } = dim_doctor.find((it) => it.doctor_wk === row.doctor_wk);
      return [row.event_nk, row.day, patient_nk, city, doctor_nk, row.minutes, row.is_voided];
    });
  expectWholeHistories(dim_patient.filter(({ patient_wk }) => patient_wk > 0));
  return {
    facts: facts.map((row) => row.join('|')).sort(),
    lines: order_line.map(({ order_nk, code }) => `${order_nk}|${code}`).sort(),
    rejects: (await target.record('rejects')).length,
  };
}

function expectWholeHistories(versions) {
  for (const patient of new Set(versions.map(({ patient_nk }) => patient_nk))) {
    const own = versions.filter(({ patient_nk }) => patient_nk === patient);
    const starts = own.map(({ valid_from }) => valid_from).sort();
    const ends = own.map(({ valid_to }) => valid_to || 'open').sort();
    expect(ends).toEqual([...starts.slice(1), 'open']);
  }
}

async function checkSequences(newTarget, seed) {
  const property = fc.asyncProperty(settings, deliveries, async (chosen, sequence) => {
    const [clinic, target] = [new Clinic(chosen), await newTarget()];
    const { run } = star(clinicSpec(chosen), target.out);
    let statements = 400;
    for (const { changes: made, diesAt, isRepeated } of sequence) {
      for (const change of made) clinic.apply(change);
      const load = () => run(clinic.files(), ANY_REJECTS);
      if (diesAt) {
        await counting(load, Math.ceil((statements * diesAt) / 100)).catch(() => {});
        await target.untilUnlocked?.();
      }
      statements = await counting(load);
      expect(await currentRows(target, clinic)).toEqual(clinic.expected());
      if (isRepeated) {
        const before = await tablesOf(target);
        await load();
        expect(await tablesOf(target)).toEqual(before);
      }
      clinic.delivered();
    }
    const fresh = folderTarget();
    await star(clinicSpec(chosen), fresh.out).run(clinic.files({ isWhole: true }), ANY_REJECTS);
    expect(await currentRows(target, clinic)).toEqual(await currentRows(fresh, clinic));
  });
  await fc.assert(property, { seed: SEED + seed, numRuns: RUNS, endOnFailure: true });
}

const TITLE = 'any series of loads, retries and failures ends in the rows of one full load';
const TIMEOUT = 240_000 * RUNS;

test(`in a folder, ${TITLE}`, () => checkSequences(folderTarget, 0), TIMEOUT);
test(`in DuckDB, ${TITLE}`, () => checkSequences(duckDbTarget, 1), TIMEOUT);

describe.skipIf(!needPostgresql())('in PostgreSQL', () => {
  const server = suiteServer(() => startPostgresql({ hasTls: false }));

  test(TITLE, () => checkSequences(() => postgresqlTarget(server), 2), TIMEOUT);
});
