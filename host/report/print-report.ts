import { UsageFailure } from '../../spec/failure.ts';
import type { ScanReport } from '../../spec/profile/scan-report.ts';
import { printable } from '../terminal-text.ts';
import { openReport, readReport } from './open-report.ts';
import { reportJson } from './report-json.ts';
import { tableDetails, tableSummary, valuesBeyondSummary } from './report-text.ts';

interface PrintOptions {
  readonly json?: boolean;
  /** This table alone, with all its values. */
  readonly table?: string;
  readonly width: number;
}

/** The text in pieces. All is read first, so that a damaged report gives no partial output. */
export async function printReport(path: string, options: PrintOptions): Promise<Iterable<string>> {
  const mostValues = options.json ? undefined : valuesBeyondSummary(options.width);
  const report = await (options.table
    ? readOneTable(path, options.table)
    : readReport(path, mostValues));
  if (options.json) return reportJson(report);
  if (options.table) return report.tables.flatMap((table) => [...tableDetails(table)]);
  return [
    ...report.tables.map((table) => tableSummary(table, options.width)),
    'Add --table NAME for every value and statistic of one table.\n',
  ];
}

async function readOneTable(path: string, name: string): Promise<ScanReport> {
  const report = await openReport(path);
  const names = report.overview.tables.map((table) => table.name);
  if (!names.includes(name)) {
    throw new UsageFailure(printable(`${path} has no table ${name}. It has ${names.join(', ')}.`));
  }
  return { ...report.overview, tables: [await report.table(name)] };
}
