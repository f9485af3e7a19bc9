// Numbers and times that a server prints, as Warren spells them.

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
