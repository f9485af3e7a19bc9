import { existsSync, renameSync, rmSync, statSync, writeFileSync } from 'node:fs';
import { dirname, resolve } from 'node:path';
import { checkRoom, refuseLink } from '../../engines/disk/check-writable.ts';
import { cannotWrite } from '../../engines/disk/write-failure.ts';
import { Failure, UsageFailure } from '../../spec/failure.ts';
import type { ScanSettings } from '../../spec/scan/scan-settings.ts';
import { isFolder } from '../files/path-kind.ts';
import { alreadyExists, writeOutputFile } from '../write-output-file.ts';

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
  await refuseLink(path);
  await checkRoom(dirname(path), path);
}

/** An earlier report is kept, since someone may have typed descriptions into it. */
export async function saveReport(settings: ScanSettings, bytes: Uint8Array): Promise<SavedReport> {
  const path = reportPath(settings);
  let earlierKeptAs: string | undefined;
  const keepEarlier = (): void => {
    const earlier = statSync(path, { throwIfNoEntry: false });
    if (!earlier) return;
    const name = datedName(path, earlier.mtime);
    // A scan that ends at the same instant would choose the same name, and must not replace it.
    writeFileSync(name, '', { flag: 'wx' });
    try {
      renameSync(path, name);
    } catch (error) {
      rmSync(name);
      throw error;
    }
    earlierKeptAs = name;
  };
  try {
    await writeOutputFile(path, bytes, { beforeMoving: keepEarlier, ifThere: alreadyExists });
    return { path, earlierKeptAs, warnings: [] };
  } catch (error) {
    // It may be read-only, open in Excel on Windows, or the new report of another scan.
    const other = await saveBeside(path, bytes).catch(() => cannotWrite(path)(error));
    return {
      path: other,
      earlierKeptAs,
      warnings: [`${path} cannot be replaced, so the report has another name.`],
    };
  }
}

async function saveBeside(path: string, bytes: Uint8Array): Promise<string> {
  const name = datedName(path, new Date());
  try {
    await writeOutputFile(name, bytes, { ifThere: alreadyExists });
    return name;
  } catch (error) {
    // Another scan chose the same name, which the next choice avoids.
    if (existsSync(name)) return saveBeside(path, bytes);
    throw error;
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
