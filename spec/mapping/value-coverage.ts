import { sumBy } from 'es-toolkit/math';
import type { FieldProfile } from '../profile/scan-report.ts';

/** Shares of the scanned rows that have a value. What is neither lacks an entry. */
export interface Coverage {
  readonly covered: number;
  /** Their values are not in the report, so an entry may cover them or not. */
  readonly unlisted: number;
}

/** How much of a field a value map covers. Undefined where the report cannot tell. */
export function valueCoverage(
  entries: readonly string[],
  field: FieldProfile,
  rowsChecked: number | undefined,
): Coverage | undefined {
  if (field.listedAs !== 'values') return undefined;
  const mapped = new Set(entries.map((value) => value.trim()));
  const filled = field.values.filter(({ value }) => value.trim() !== '');
  const rowsOf = (values: FieldProfile['values']): number => sumBy(values, ({ count }) => count);

  const listed = rowsOf(filled);
  const scanned = rowsChecked && Math.round(rowsChecked * (1 - (field.fractionEmpty ?? 0)));
  const all = field.truncated ? scanned && Math.max(listed, scanned) : listed;
  if (!all || listed === 0) return undefined;
  const covered = rowsOf(filled.filter(({ value }) => mapped.has(value.trim())));
  return { covered: covered / all, unlisted: (all - listed) / all };
}
