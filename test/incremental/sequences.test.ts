import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { join } from 'node:path';
import { setTimeout } from 'node:timers/promises';
import { DuckDBConnection } from '@duckdb/node-api';
import fc from 'fast-check';
import { Client } from 'pg';
import { afterAll, beforeAll, describe, expect, test, vi } from 'vitest';
import { needPostgresql, startPostgresql } from '../database-servers.ts';
import { scratchFolder } from '../scratch-folder.ts';
import { star, starSpec } from '../star-loads/star.ts';
import { WARREN } from '../warren.ts';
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
      if (diesAt) await counting(load, Math.ceil((statements * diesAt) / 100)).catch(() => {});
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

/** Kills the command a moment after it has begun to write, and then runs again. */
async function checkKills(target) {
  const chosen = { by: 'audit', voided: 'delete', deleted: 'keep', lookBack: 1, grain: 'event_nk' };
  const clinic = new Clinic({ ...chosen, isExport: true });
  const yaml = clinicSpec(chosen);
  const spec = join(scratchFolder({ 'spec.yaml': starSpec(yaml) }), 'spec.yaml');
  for (const [at, made] of fc.sample(changes, { seed: SEED, numRuns: 2 }).entries()) {
    for (const change of made) clinic.apply(change);
    const source = scratchFolder(clinic.files());
    const args = ['run', spec, '--source', source, '--out', target.out, '--max-rejects', '100%'];
    const child = spawn(process.execPath, [WARREN, ...args]);
    child.stderr.on('data', async (text) => {
      if (String(text).includes('Writing the target'))
        await setTimeout(15 * at).then(() => child.kill('SIGKILL'));
    });
    const [status, signal] = await once(child, 'exit');
    expect(signal ?? status).toBeOneOf(['SIGKILL', 0]);
    // A server takes a moment to see that the connection has gone.
    await vi.waitFor(() => star(yaml, target.out).run(clinic.files(), ANY_REJECTS), 30_000);
    expect(await currentRows(target, clinic)).toEqual(clinic.expected());
    clinic.delivered();
  }
}

const TITLE = 'any series of loads, retries and failures ends in the rows of one full load';
const TIMEOUT = 120_000 * RUNS;

test(`in a folder, ${TITLE}`, () => checkSequences(folderTarget, 0), TIMEOUT);
test(`in DuckDB, ${TITLE}`, () => checkSequences(duckDbTarget, 1), TIMEOUT);
test('in DuckDB, a run that is killed loses nothing', () => checkKills(duckDbTarget()));

describe.skipIf(!needPostgresql())('in PostgreSQL', () => {
  let server;
  beforeAll(async () => {
    server = await startPostgresql({ hasTls: false });
  });
  afterAll(() => server?.stop());

  test(TITLE, () => checkSequences(() => postgresqlTarget(server), 2), TIMEOUT);
  test('a run that is killed loses nothing', async () =>
    checkKills(await postgresqlTarget(server)));
});
