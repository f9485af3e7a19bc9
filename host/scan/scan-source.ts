import { UsageFailure } from '../../spec/failure.ts';
import type { ScanValues } from '../../spec/scan/catalogue.ts';
import { parseScanSettings } from '../../spec/scan/scan-settings.ts';
import { isServer } from '../../spec/scan/source-types.ts';
import { openJournal } from './journal.ts';
import { measureSource, type ScanProgress } from './measure-source.ts';
import { type ScanOutcome, writeScanReport } from './write-report.ts';

export type { ScanOutcome, ScanProgress };

/** Scans and writes the report, with no preview between the two. */
export async function scanSource(
  values: ScanValues,
  onProgress: (progress: ScanProgress) => void = () => {},
  { isResumed = false } = {},
): Promise<ScanOutcome & { readonly resumed: number; readonly isResumable: boolean }> {
  const settings = parseScanSettings(values);
  const journal = isServer(settings.source.type) ? openJournal(settings, isResumed) : undefined;
  if (isResumed && !journal) throw new UsageFailure('--resume is for databases, not for files.');
  const earlier = journal?.earlier ?? [];

  const measurement = await measureSource(values, onProgress, {
    isForPreview: false,
    done: new Set(earlier.flatMap(({ tables }) => tables.map(({ name }) => name))),
    onMeasured: journal?.add,
  });
  const outcome = await writeScanReport(measurement, values, earlier);
  const isWhole = outcome.failures.length === 0;
  if (isWhole) journal?.remove();
  return { ...outcome, resumed: earlier.length, isResumable: Boolean(journal) && !isWhole };
}
