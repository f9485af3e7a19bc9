import { execFileSync } from 'node:child_process';
import { join, resolve } from 'node:path';
import { fileURLToPath } from 'node:url';
import { WARREN } from '../../test/warren.ts';
import { prepareInput } from '../prepare-input.ts';
import type { BenchOptions } from '../suite.ts';
import { writeLargeProject, writeLargeReport } from './large-project.ts';
import { scanInput } from './scan-inputs.ts';

export const EXAMPLES = fileURLToPath(new URL('../../examples', import.meta.url));

interface BenchReport {
  readonly title: string;
  readonly report: string;
}

export interface BenchProject extends BenchReport {
  readonly spec: string;
  /** A generated spec has some, for `check` to find. */
  readonly hasMistakes: boolean;
}

interface ImportedProject {
  readonly title: string;
  readonly spec: string;
  /** As Rabbit-in-a-Hat saves it. */
  readonly original: string;
}

export async function clinicProject(options: BenchOptions): Promise<BenchProject> {
  const files = await project(options, 'clinic', (into) => warren('example', into));
  return { title: 'The clinic', ...files, hasMistakes: false };
}

export async function largeProject(options: BenchOptions): Promise<BenchProject> {
  const files = await project(options, 'large-project', writeLargeProject);
  return { title: '1,000 tables', ...files, hasMistakes: true };
}

export async function wideProject(options: BenchOptions): Promise<BenchProject> {
  const files = await project(options, 'wide-project', (into) => writeLargeProject(into, 10, 2000));
  return { title: '10 tables of 2,000 fields', ...files, hasMistakes: true };
}

/** The largest public spec of Rabbit-in-a-Hat's. */
export async function cmsProject(options: BenchOptions): Promise<ImportedProject | undefined> {
  if (!options.publicData) return undefined;
  const original = resolve(options.publicData, 'riah-specs/cms-synpuf-cdm5-2015.json.gz');
  const folder = join(options.folder, 'cms');
  await prepareInput(folder, (into) =>
    warren('import', original, '--out', join(into, 'spec.yaml')),
  );
  return { title: 'The CMS spec', spec: join(folder, 'spec.yaml'), original };
}

export function syntheaReport({ publicData }: BenchOptions): BenchReport | undefined {
  if (!publicData) return undefined;
  const report = resolve(publicData, 'scan-reports/tutorial-synthea-2025.xlsx');
  return { title: "Synthea's report", report };
}

export async function claimsReport(options: BenchOptions): Promise<BenchReport> {
  const folder = join(options.folder, 'claims-report');
  await prepareInput(folder, async (into) => {
    const claims = await scanInput('claims', options);
    warren('scan', claims.folder, '--out', join(into, 'report.xlsx'));
  });
  return { title: "The claims' report", report: join(folder, 'report.xlsx') };
}

export async function largeReport(options: BenchOptions): Promise<BenchReport> {
  const folder = join(options.folder, 'large-report');
  await prepareInput(folder, writeLargeReport);
  return { title: 'A report of 50 MB', report: join(folder, 'ScanReport.xlsx') };
}

async function project(
  options: BenchOptions,
  name: string,
  write: (folder: string) => unknown,
): Promise<Pick<BenchProject, 'spec' | 'report'>> {
  const folder = join(options.folder, name);
  await prepareInput(folder, write);
  return { spec: join(folder, 'spec.yaml'), report: join(folder, 'ScanReport.xlsx') };
}

function warren(...args: string[]): void {
  execFileSync(process.execPath, [WARREN, ...args], { stdio: 'pipe' });
}
