import { clamp } from 'es-toolkit/math';
import type { RowRequest } from '../engine.ts';

/** As a SQL literal without an exponent, which sampling clauses refuse. Never 0 or `whole`. */
export function sampleShare(fraction: number, whole: 1 | 100): string {
  const least = 1e-8;
  const share = clamp(fraction, least, 1 - least) * whole;
  return share.toFixed(whole === 1 ? 8 : 6);
}

/** Within what every database takes as a seed. */
export function sampleSeed(seed: number): number {
  return Math.abs(Math.trunc(seed)) % 2 ** 31;
}

export function limitClause(limit: number | undefined): string {
  return limit === undefined ? '' : ` limit ${limit}`;
}

/** What follows the table, where a filter draws the sample. `random` is SQL for a number below 1. */
export function filterAndLimit(
  { sample, limit }: RowRequest,
  random: (seed: number) => string,
): string {
  if (!sample) return limitClause(limit);
  const isDrawn = `${random(sampleSeed(sample.seed))} < ${sampleShare(sample.fraction, 1)}`;
  return ` where ${isDrawn}${limitClause(limit)}`;
}
