import { existsSync } from 'node:fs';
import { checkWritable } from '../../engines/disk/check-writable.ts';
import { SOURCE_CODE_COLUMNS } from '../../generator/usagi-source-codes.ts';
import { Failure } from '../../spec/failure.ts';
import { LIMITS } from '../../spec/limits/limits.ts';
import { readInputFile } from '../read-input-file.ts';
import { writeOutputFile } from '../write-output-file.ts';

/** `content` is a load's `usagiFile`. */
export async function exportUnmapped(path: string, content: string): Promise<void> {
  await requireExportable(path);
  await writeOutputFile(path, content);
}

/** An earlier export may be replaced, and nothing else: it could be the mapping that Usagi saved. */
export async function requireExportable(path: string): Promise<void> {
  await checkWritable(path);
  if (!existsSync(path)) return;
  const text = (await readInputFile(path, LIMITS.conceptFile)).toString();
  if (text.replace(/^\ufeff/, '').startsWith(`${SOURCE_CODE_COLUMNS.join(',')}\r\n`)) return;
  throw new Failure(`${path} exists, and is not an export of unmapped codes. Choose another name.`);
}
