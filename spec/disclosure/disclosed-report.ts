import type { ScanReport } from '../profile/scan-report.ts';

declare const disclosed: unique symbol;

/** A report that has passed the disclosure rules. Whatever writes to be shared takes only this. */
export type DisclosedReport = ScanReport & { readonly [disclosed]: true };

/** For this folder alone: the mark exists only in the type. */
export function markDisclosed(report: ScanReport): DisclosedReport {
  return report as DisclosedReport;
}

export const DEFAULT_MIN_CELL_COUNT = 25;
