import { randomUUID } from 'node:crypto';
import { sortBy } from 'es-toolkit/array';
import type { Measurement } from '../../spec/disclosure/measurement.ts';
import { Failure } from '../failure.ts';

/** It is patient data: it stays in this process, and only until the next scan or its report. */
let pending: { readonly id: string; readonly measurement: Measurement } | undefined;

export function keepScan(measurement: Measurement, earlier: Measurement['tables']): string {
  const tables = sortBy([...earlier, ...measurement.tables], ['name']);
  pending = { id: randomUUID(), measurement: { ...measurement, tables } };
  return pending.id;
}

export function pendingScan(id: string): Measurement {
  if (pending?.id === id) return pending.measurement;
  throw new Failure('A scan in another window has taken the place of this one. Scan again.');
}

export function forgetScan(id: string): void {
  if (pending?.id === id) pending = undefined;
}
