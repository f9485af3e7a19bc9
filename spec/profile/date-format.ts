/**
 * The parts of a date pattern such as `DD/MM/YYYY HH:MI:SS`. Any other character stands for itself.
 * `MM`, `DD` and `HH` take one digit or two, and `MON` an English month's name, short or full.
 * `SS` may be left out of a value together with its colon, and may be followed by a fraction.
 * That starts with a point or, in any but an ISO date, a comma or a colon. The time of day may end
 * in `Z` or an offset, or be left out. Where the month's name comes first, a space may be doubled.
 */
export const DATE_PARTS = ['YYYY', 'YY', 'MON', 'MM', 'DD', 'HH', 'MI', 'SS', 'AM'] as const;
