import { type OpenReport, parseReport } from '../../scanner/read-report/parse-report.ts';
import { LIMITS } from '../../spec/limits/limits.ts';
import type { ScanReport, TableProfile } from '../../spec/profile/scan-report.ts';
import { readInputFile } from '../read-input-file.ts';

export type { OpenReport };

/** Gives the overview at once, and a table's values on demand. It keeps no file open. */
export async function openReport(path: string): Promise<OpenReport> {
  return parseReport(await readInputFile(path, LIMITS.report), path);
}

/** The whole report, with the values of every table, or the first `mostValues` of each field. */
export async function readReport(path: string, mostValues?: number): Promise<ScanReport> {
  const report = await openReport(path);
  const tables: TableProfile[] = [];
  for (const { name } of report.overview.tables) tables.push(await report.table(name, mostValues));
  return { ...report.overview, tables };
}
