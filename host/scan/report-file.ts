import { constants, existsSync, statSync } from 'node:fs';
import { copyFile, rm, writeFile } from 'node:fs/promises';
import { dirname, join, resolve } from 'node:path';
import { makeFolder } from '../../engines/make-folder.ts';
import { Failure, UsageFailure } from '../../spec/failure.ts';
import type { ScanSettings } from '../../spec/scan/scan-settings.ts';
import { cannotWrite, writeOutputFile } from '../write-output-file.ts';

export interface SavedReport {
  readonly path: string;
  /** Where the report that was there before is now. */
  readonly earlierKeptAs?: string;
  readonly warnings: readonly string[];
}

const REPORT_NAME = 'ScanReport.xlsx';

/** Fails before a scan, where saving would fail after it. */
export async function checkReportPath(settings: ScanSettings): Promise<void> {
  const path = reportPath(settings);
  const probe = join(dirname(path), `.warren-${process.pid}`);
  await makeFolder(dirname(path)).catch(cannotWrite(path));
  await writeFile(probe, '').catch(cannotWrite(path));
  await rm(probe);
}

/** An earlier report is kept, since someone may have typed descriptions into it. */
export async function saveReport(settings: ScanSettings, bytes: Uint8Array): Promise<SavedReport> {
  const path = reportPath(settings);
  if (!existsSync(path)) {
    await writeOutputFile(path, bytes);
    return { path, warnings: [] };
  }
  const earlierKeptAs = datedName(path, statSync(path).mtime);
  try {
    await copyFile(path, earlierKeptAs, constants.COPYFILE_EXCL).catch(cannotWrite(earlierKeptAs));
    await writeOutputFile(path, bytes);
    return { path, earlierKeptAs, warnings: [] };
  } catch (error) {
    if (!(error instanceof Failure)) throw error;
    // Windows does not let go of a file that is open in Excel.
    await rm(earlierKeptAs, { force: true });
    const other = datedName(path, new Date());
    await writeOutputFile(other, bytes);
    return {
      path: other,
      warnings: [`${path} cannot be replaced, so the report has another name.`],
    };
  }
}

export function reportPath({ source, outputFile }: ScanSettings): string {
  const { path, values } = source;
  if (path && !existsSync(path)) throw new Failure(`${path} does not exist. Check the path.`);
  if (!outputFile) {
    const place = values.WORKING_FOLDER?.trim() || path || '.';
    return resolve(existsSync(place) && !isFolder(place) ? dirname(place) : place, REPORT_NAME);
  }
  if (isFolder(outputFile) && !isWorkbookName(outputFile)) return resolve(outputFile, REPORT_NAME);
  if (isFolder(outputFile)) throw new Failure(`Cannot write ${outputFile}: it is a folder.`);
  if (isWorkbookName(outputFile)) return resolve(outputFile);
  if (/[\\/]$/.test(outputFile)) return resolve(outputFile, REPORT_NAME);
  throw new UsageFailure(`The report is a workbook, so its name must end in .xlsx: ${outputFile}`);
}

function datedName(path: string, date: Date): string {
  const local = new Date(date.getTime() - date.getTimezoneOffset() * 60_000);
  const stamp = local.toISOString().slice(0, 19).replace('T', '_').replaceAll(':', '');
  const named = (suffix: string): string => path.replace(/(?=\.xlsx$)/i, `_${stamp}${suffix}`);
  let name = named('');
  for (let copy = 2; existsSync(name); copy++) name = named(`_${copy}`);
  return name;
}

function isWorkbookName(path: string): boolean {
  return /\.xlsx$/i.test(path);
}

function isFolder(path: string): boolean {
  return existsSync(path) && statSync(path).isDirectory();
}
