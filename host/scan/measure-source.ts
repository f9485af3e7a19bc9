import { version } from '../../package.json';
import { scanFiles } from '../../scanner/files/scan-files.ts';
import type { ScanProgress } from '../../scanner/progress.ts';
import type { Measurement } from '../../spec/disclosure/measurement.ts';
import type { ScanValues } from '../../spec/scan/catalogue.ts';
import { parseScanSettings, type ScanSettings } from '../../spec/scan/scan-settings.ts';
import { checkReportPath } from './report-file.ts';

export type { Measurement, ScanProgress };

/**
 * The first step of a scan, which reads the source and writes nothing. With `isForPreview`, fields
 * can still be withheld or revealed afterwards.
 */
export async function measureSource(
  values: ScanValues,
  onProgress: (progress: ScanProgress) => void,
  isForPreview = true,
): Promise<Measurement> {
  const settings = parseScanSettings(values);
  await checkReportPath(settings);
  const started = new Date();
  const { tables, warnings } = await scanFiles(settings, { isForPreview, onProgress });
  return { tables, warnings, settings: describeScan(settings, started) };
}

/** WhiteRabbit's keys to the letter, then ours. No path goes in: the report leaves the site. */
function describeScan(settings: ScanSettings, started: Date): Record<string, string> {
  const { reading, sample, policy } = settings;
  return {
    Version: `Warren ${version}`,
    'Scan started at ': started.toISOString(),
    'Scan finished at': new Date().toISOString(),
    sourceType: 'CSV_FILES',
    dbType: 'Delimited text files',
    delimiter: reading.delimiter,
    sampleSize: String(Number.isFinite(sample.size) ? sample.size : -1),
    scanValues: String(settings.scansValues),
    minCellCount: String(policy.minCellCount),
    maxValues: String(policy.maxValues),
    calculateNumericStats: String(settings.hasStatistics),
    sampling: sample.method,
    seed: String(sample.seed),
    roundCountsTo: String(policy.roundCountsTo),
  };
}
