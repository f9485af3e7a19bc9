import type { ScanValues } from '../../spec/scan/catalogue.ts';
import { measureSource, type ScanProgress } from './measure-source.ts';
import { type ScanOutcome, writeScanReport } from './write-report.ts';

export type { ScanOutcome, ScanProgress };

/** Scans and writes the report, with no preview between the two. */
export async function scanSource(
  values: ScanValues,
  onProgress: (progress: ScanProgress) => void = () => {},
): Promise<ScanOutcome> {
  return writeScanReport(await measureSource(values, onProgress, { isForPreview: false }), values);
}
