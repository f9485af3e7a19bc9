import { hash } from 'node:crypto';
import { appendFileSync, existsSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { discloseScan } from '../../spec/disclosure/disclose-scan.ts';
import type { DisclosedReport } from '../../spec/disclosure/disclosed-report.ts';
import type { MeasuredTable } from '../../spec/disclosure/measurement.ts';
import { UsageFailure } from '../../spec/failure.ts';
import { SCAN_SETTINGS } from '../../spec/scan/catalogue.ts';
import { withoutPassword } from '../../spec/scan/location.ts';
import type { ScanSettings } from '../../spec/scan/scan-settings.ts';
import { chosenTables } from '../../spec/scan/table-choice.ts';
import { reportPath } from './report-file.ts';

/**
 * The finished tables of a scan, in a file beside its report, from which `--resume` continues.
 * After a digest of the settings, each line is one table exactly as the report would disclose it.
 */
export interface Journal {
  readonly earlier: readonly DisclosedReport[];
  add(tables: readonly MeasuredTable[]): void;
  remove(): void;
}

export function openJournal(settings: ScanSettings, isResumed: boolean): Journal {
  const path = `${reportPath(settings)}.resume`;
  const digest = digestOf(settings);
  const earlier = isResumed && existsSync(path) ? readJournal(path, digest, settings) : [];
  const line = (report: DisclosedReport): string => `${JSON.stringify(report)}\n`;
  let isBegun = false;
  return {
    earlier,
    add(tables): void {
      const reports = tables
        .filter(({ failure }) => !failure)
        .map((table) =>
          discloseScan({ tables: [table], settings: {}, warnings: [] }, settings.policy),
        );
      if (reports.length === 0) return;
      try {
        if (!isBegun) writeFileSync(path, `${digest}\n${earlier.map(line).join('')}`);
        isBegun = true;
        appendFileSync(path, reports.map(line).join(''));
      } catch {
        // The scan is worth more than the means to resume it.
      }
    },
    remove: () => rmSync(path, { force: true }),
  };
}

function readJournal(path: string, digest: string, { source }: ScanSettings): DisclosedReport[] {
  // What follows the last line end was cut short.
  const [written, ...lines] = readFileSync(path, 'utf8').split('\n').slice(0, -1);
  const startAgain = 'scan without --resume to start again.';
  if (written !== digest) {
    throw new UsageFailure(`The scan in ${path} had other settings. Use those, or ${startAgain}`);
  }
  try {
    const reports: DisclosedReport[] = lines.map((line) => JSON.parse(line));
    const names = reports.flatMap(({ tables }) => tables.map(({ name }) => name));
    const chosen = chosenTables(source.values.TABLES_TO_SCAN, names);
    return reports.filter(({ tables }) => tables.every(({ name }) => chosen.has(name)));
  } catch {
    throw new UsageFailure(`${path} is damaged: ${startAgain}`);
  }
}

/** Of whatever decides what a table's profile shows. */
function digestOf({ source, sample, scansValues, hasStatistics, policy }: ScanSettings): string {
  const place = source.type.connection
    .filter((key) => SCAN_SETTINGS[key].kind !== 'secret')
    .map((key) => withoutPassword(source.values[key] ?? ''));
  const decisive = JSON.stringify([place, sample, scansValues, hasStatistics, policy]);
  return hash('sha256', decisive);
}
