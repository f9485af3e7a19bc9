/** `1 table`, `2,000 tables`. */
export function counted(count: number, noun: string): string {
  return `${withCommas(count)} ${noun}${count === 1 ? '' : 's'}`;
}

/** Intl would add to every command the time to load its data. */
export function withCommas(count: number): string {
  return String(Math.round(count)).replace(/\B(?=(\d{3})+$)/g, ',');
}

/** `12.5%`. Only none is 0% and only all 100%: one empty value in a million still breaks a load. */
export function shareText(fraction: number): string {
  if (fraction > 0 && fraction < 0.001) return '<0.1%';
  if (fraction < 1 && fraction > 0.999) return '>99.9%';
  // In binary, 0.5005 times 1,000 falls just short of the half.
  const tenths = Math.round(Number((fraction * 1000).toPrecision(15)));
  return `${tenths / 10}%`;
}
