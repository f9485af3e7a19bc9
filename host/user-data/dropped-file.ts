import { hash } from 'node:crypto';
import { basename, dirname, join, resolve } from 'node:path';
import { decodeText } from '../../engines/delimited/encoding.ts';
import { parseReport } from '../../scanner/read-report/parse-report.ts';
import { parseSpec } from '../../spec/mapping/parse-spec.ts';
import { isRiahPath } from '../../spec/riah/riah-path.ts';
import { looksLikeModel } from '../../spec/target/model-path.ts';
import { parseModel } from '../../spec/target/yaml/parse-model.ts';
import { parseRiahFile } from '../riah/read-riah-file.ts';
import { writeOutputFile } from '../write-output-file.ts';
import { DATA_FOLDER, dataFolder } from './data-folder.ts';

/** A browser gives a dropped file's content but not its place, so the host keeps a copy. */
export async function keepDroppedFile(name: string, content: Buffer): Promise<string> {
  await requireProjectFile(name, content);
  const fingerprint = hash('sha256', content).slice(0, 12);
  const path = join(await dataFolder('dropped'), fingerprint, basename(name));
  await writeOutputFile(path, content);
  return path;
}

/** Patient data can have a project file's ending too, and no copy of that is to be kept. */
async function requireProjectFile(name: string, content: Buffer): Promise<unknown> {
  if (isRiahPath(name)) return parseRiahFile(content, name);
  if (/\.xlsx$/i.test(name)) return parseReport(content, name);
  const yaml = await decodeText(content);
  return looksLikeModel(yaml) ? parseModel(yaml, name) : parseSpec(yaml, name);
}

export function isDroppedFile(path: string): boolean {
  return path.startsWith(join(DATA_FOLDER, 'dropped'));
}

/** Where the files of a project belong that was opened from this path. */
export function projectFolder(origin: string): string {
  return resolve(isDroppedFile(origin) ? '.' : dirname(origin));
}
