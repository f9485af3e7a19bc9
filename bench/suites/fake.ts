import { execFileSync } from 'node:child_process';
import { readdirSync, rmSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { WARREN } from '../../test/warren.ts';
import { writeClaims } from '../inputs/claims.ts';
import { markdownTable } from '../markdown-table.ts';
import { prepareInput } from '../prepare-input.ts';
import type { Suite } from '../suite.ts';
import { timeProcesses } from '../time-processes.ts';

const TARGET_MB_PER_SECOND = 50;
const HEADER = ['Report', 'Rows a table', 'Written', 'Time', 'Speed', 'Peak memory', 'Target'];

export const fakeSuite: Suite = {
  name: 'fake',
  title: 'Fake data, as delimited files',
  async run({ folder, runs, publicData }): Promise<string> {
    const [claims, scanned] = [join(folder, 'claims'), join(folder, 'claims-report')];
    await prepareInput(claims, writeClaims);
    await prepareInput(scanned, (into) =>
      execFileSync(process.execPath, [WARREN, 'scan', claims, '--out', join(into, 'report.xlsx')]),
    );
    const out = join(folder, 'fake');
    console.error('Timing fake');
    const lines = [measure('Claims', join(scanned, 'report.xlsx'), 2_000_000, out, runs)];
    if (publicData) {
      const report = join(publicData, 'scan-reports/tutorial-synthea-2025.xlsx');
      lines.push(measure("Synthea, WhiteRabbit's", report, 100_000, out, runs));
    }
    return markdownTable(HEADER, lines);
  },
};

function measure(name: string, report: string, rows: number, out: string, runs: number): string[] {
  const args = [WARREN, 'fake', report, '--rows', String(rows), '--out', out];
  rmSync(out, { recursive: true, force: true });
  execFileSync(process.execPath, args, { stdio: 'ignore' });
  const bytes = readdirSync(out).reduce((sum, file) => sum + statSync(join(out, file)).size, 0);

  const [timing] = timeProcesses(
    [{ name, command: [process.execPath, ...args], output: out }],
    runs,
  ).values();
  if (!timing || timing instanceof Error) throw new Error(`${name} failed.`, { cause: timing });
  const speed = bytes / 1e6 / timing.seconds;
  return [
    name,
    rows.toLocaleString('en-US'),
    `${Math.round(bytes / 1e6)} MB`,
    `${timing.seconds.toFixed(2)} s`,
    `${Math.round(speed)} MB/s`,
    timing.peakBytes ? `${Math.round(timing.peakBytes / 1e6)} MB` : 'needs GNU time',
    `${TARGET_MB_PER_SECOND} MB/s: ${speed >= TARGET_MB_PER_SECOND ? 'met' : 'missed'}`,
  ];
}
