import { clamp } from 'es-toolkit/math';
/** Without the zeros that pad a time's fraction of a second. */
export function trimFraction(text: string): string {
  return text.replace(/(:\d\d)(?:\.0+|(\.\d*?[1-9])0*)(?!\d) ?/, '$1$2');
}

/** 0.5 for .5 */
export function withLeadingZero(text: string): string {
  return text.replace(/(?<=^-?)\./, '0.');
}

/** The fewest digits that give the same 64-bit number. */
export function shortestDouble(text: string): string {
  const number = Number(text);
  return Number.isFinite(number) ? String(number) : text.trim();
}

/** The fewest digits that give the same 32-bit number: 0.1, not 0.10000000149011612. */
export function shortestSingle(text: string): string {
  const number = Number(text);
  for (let digits = 1; digits <= 9; digits++) {
    const shorter = Number(number.toPrecision(digits));
    if (Math.fround(shorter) === number) return String(shorter);
  }
  return text;
}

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
