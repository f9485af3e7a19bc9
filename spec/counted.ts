/** `1 table`, `2,000 tables`. Intl would add to every command the time to load its data. */
export function counted(count: number, noun: string): string {
  const digits = String(Math.round(count)).replace(/\B(?=(\d{3})+$)/g, ',');
  return `${digits} ${noun}${count === 1 ? '' : 's'}`;
}
