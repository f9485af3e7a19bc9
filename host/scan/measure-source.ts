import { version } from '../../package.json';
import type { ScanProgress } from '../../scanner/progress.ts';
import { type ScanOptions, scanTables } from '../../scanner/tables/scan-tables.ts';
import { withSource } from '../../scanner/with-source.ts';
import type { Measurement } from '../../spec/disclosure/measurement.ts';
import { DELIMITED_FILES, type ScanValues } from '../../spec/scan/catalogue.ts';
import { parseScanSettings, type ScanSettings } from '../../spec/scan/scan-settings.ts';
import { isServer } from '../../spec/scan/source-types.ts';
import { checkReportPath } from './report-file.ts';

export type { Measurement, ScanProgress };

const KINDS: Readonly<Record<string, string>> = {
  [DELIMITED_FILES]: 'CSV_FILES',
  SAS7bdat: 'SAS_FILES',
};

/**
 * The first step of a scan, which reads the source and writes nothing. With `isForPreview`, fields
 * can still be withheld or revealed afterwards.
 */
export async function measureSource(
  values: ScanValues,
  onProgress: (progress: ScanProgress) => void,
  options: Omit<ScanOptions, 'onProgress'> = { isForPreview: true },
): Promise<Measurement> {
  const settings = parseScanSettings(values);
  await checkReportPath(settings);
  const started = new Date();
  const { tables, warnings } = await withSource(settings, (source) =>
    scanTables(source, settings, { ...options, onProgress }),
  );
  return { tables, warnings, settings: describeScan(settings, started) };
}

/** WhiteRabbit's keys to the letter, then ours. No path goes in: the report leaves the site. */
function describeScan(settings: ScanSettings, started: Date): Record<string, string> {
  const { source, reading, sample, policy } = settings;
  return {
    Version: `Warren ${version}`,
    'Scan started at ': started.toISOString(),
    'Scan finished at': new Date().toISOString(),
    sourceType: KINDS[source.type.name] ?? (isServer(source.type) ? 'DATABASE' : 'FILES'),
    dbType: source.type.name,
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
