/**
 * The parts of a date pattern such as `DD/MM/YYYY HH:MI:SS`. Any other character stands for itself.
 * `MM`, `DD` and `HH` take one digit or two, and `MON` an English month's name, short or full.
 * `SS` may be left out of a value together with its colon, and may be followed by a fraction and
 * by `Z` or an offset. A value may also leave out its whole time of day.
 */
export const DATE_PARTS = ['YYYY', 'YY', 'MON', 'MM', 'DD', 'HH', 'MI', 'SS', 'AM'] as const;
