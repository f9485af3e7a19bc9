const WHOLE = new Intl.NumberFormat('en');

/** `1 table`, `2,000 tables`. */
export function counted(count: number, noun: string): string {
  return `${WHOLE.format(count)} ${noun}${count === 1 ? '' : 's'}`;
}
