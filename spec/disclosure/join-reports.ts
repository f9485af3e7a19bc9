import { sortBy } from 'es-toolkit/array';
import { type DisclosedReport, markDisclosed } from './disclosed-report.ts';

/** The report with the tables of the others too, by name. */
export function joinReports(
  report: DisclosedReport,
  others: readonly DisclosedReport[],
): DisclosedReport {
  const tables = [report, ...others].flatMap((each) => each.tables);
  return markDisclosed({ ...report, tables: sortBy(tables, ['name']) });
}
