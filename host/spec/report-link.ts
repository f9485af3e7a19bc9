import { hash } from 'node:crypto';
import { stat } from 'node:fs/promises';
import { dirname } from 'node:path';
import { LIMITS } from '../../spec/limits/limits.ts';
import { readInputFile } from '../read-input-file.ts';
import { linkedPlace, linkTo } from './links.ts';
import type { Project } from './open-spec.ts';

// A report stays where its scan left it, which may be outside the spec's folder. Its values go into
// documents that are sent back, so a link to there ends in the file's checksum. Only someone who
// holds that very report can write it, and they learn nothing new.

const CHECKSUM_MARK = '#sha256=';
const CHECKSUM_DIGITS = 16;
const LINK = new RegExp(`^(.*\\.xls[xm])(?:${CHECKSUM_MARK}(\\w+))?$`, 'is');

/** What a spec at `specPath` says to name the report. */
export async function linkToReport(specPath: string, reportPath: string): Promise<string> {
  const link = linkTo(specPath, reportPath);
  if (linkedPlace(dirname(specPath), link)?.isOwn) return link;
  const checksum = await checksumOf(reportPath);
  return checksum ? link + CHECKSUM_MARK + checksum : link;
}

/** The workbook that a spec in `folder` may read. One within the folder need not be there. */
export async function linkedReport(folder: string, link = ''): Promise<string | undefined> {
  const [, file, checksum] = LINK.exec(link) ?? [];
  const place = file ? linkedPlace(folder, file) : undefined;
  if (!place || place.isOwn) return place?.path;
  return checksum && checksum === (await checksumOf(place.path)) ? place.path : undefined;
}

/** A spec that was moved or sent alone still opens, and then gives less than with its report. */
export function lostReportWarning({ spec, reportPath, folder = '.' }: Project): string | undefined {
  if (spec.report === undefined || reportPath) return undefined;
  const file = LINK.exec(spec.report)?.[1] ?? spec.report;
  const cause = linkedPlace(folder, file)?.isOwn
    ? 'was not found'
    : "is outside the spec's folder, and is missing or not the one that the spec was linked to";
  return (
    `The report ${file} ${cause}. So none of the source's values are used. If you hold this spec's ` +
    'report, link it with `warren refit SPEC --report FILE --apply`, or with "Locate the scan report…".'
  );
}

async function checksumOf(path: string): Promise<string | undefined> {
  try {
    // Reading a pipe would wait for ever.
    if (!(await stat(path)).isFile()) return undefined;
    return hash('sha256', await readInputFile(path, LIMITS.report)).slice(0, CHECKSUM_DIGITS);
  } catch {
    return undefined; // What cannot be read is as good as missing.
  }
}
