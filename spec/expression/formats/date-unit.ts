export const SECONDS_IN = { second: 1, minute: 60, hour: 3600, day: 86_400, week: 604_800 };
export const MONTHS_IN = { month: 1, quarter: 3, year: 12 };

export type DateUnit = keyof typeof SECONDS_IN | keyof typeof MONTHS_IN;

export const DATE_UNITS = [...Object.keys(SECONDS_IN), ...Object.keys(MONTHS_IN)];

/** `Months` is `month`. */
export function dateUnit(word: string): DateUnit | undefined {
  const unit = word.trim().toLowerCase().replace(/s$/, '');
  // The list holds the keys of those two objects.
  return DATE_UNITS.includes(unit) ? (unit as DateUnit) : undefined;
}

export function isOfMonths(unit: DateUnit): unit is keyof typeof MONTHS_IN {
  return unit in MONTHS_IN;
}

export function isTimeUnit(word: string): boolean {
  const unit = dateUnit(word);
  return unit !== undefined && !isOfMonths(unit) && SECONDS_IN[unit] < SECONDS_IN.day;
}
