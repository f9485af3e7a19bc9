import { reportWorkbook } from '../../scanner/write-report/report-workbook.ts';
import { discloseScan } from '../../spec/disclosure/disclose-scan.ts';
import type { DisclosedReport } from '../../spec/disclosure/disclosed-report.ts';
import { joinReports } from '../../spec/disclosure/join-reports.ts';
import { type Measurement, notesOn } from '../../spec/disclosure/measurement.ts';
import { Failure } from '../../spec/failure.ts';
import type { ScanValues } from '../../spec/scan/catalogue.ts';
import { parseScanSettings } from '../../spec/scan/scan-settings.ts';
import { type SavedReport, saveReport } from './report-file.ts';

export interface ScanOutcome extends SavedReport {
  readonly report: DisclosedReport;
  /** Why some tables were not scanned. The report has the others. */
  readonly failures: readonly string[];
}

/** What the report would hold, with the fields that `values` withholds and reveals. */
export function previewReport(measurement: Measurement, values: ScanValues): DisclosedReport {
  return discloseScan(measurement, parseScanSettings(values).policy);
}

/** The second step of a scan. `earlier` holds the tables that a resumed scan did not read again. */
export async function writeScanReport(
  measurement: Measurement,
  values: ScanValues,
  earlier: readonly DisclosedReport[] = [],
): Promise<ScanOutcome> {
  const { tables } = measurement;
  const failures = tables.flatMap(({ failure }) => failure ?? []);
  if (failures.length === tables.length + earlier.length) throw new Failure(failures.join('\n'));

  const settings = parseScanSettings(values);
  const report = joinReports(discloseScan(measurement, settings.policy), earlier);
  const contents = { hasValues: settings.scansValues, hasStatistics: settings.hasStatistics };
  const saved = await saveReport(settings, await reportWorkbook(report, contents));
  const notes = tables.flatMap((table) => notesOn(table).map((note) => `${table.name}: ${note}`));
  const warnings = [...measurement.warnings, ...notes, ...saved.warnings];
  return { ...saved, report, failures, warnings };
}
