import { hash } from 'node:crypto';
import { decodeText } from '../../engines/delimited/encoding.ts';
import { Failure } from '../../spec/failure.ts';
import { LIMITS } from '../../spec/limits/limits.ts';
import { readInputFile } from '../read-input-file.ts';

const OTHER_FILES = [
  { signature: '504b0304', remedy: 'If it is a scan report, start a spec with `warren new`.' },
  { signature: '1f8b', remedy: 'If Rabbit-in-a-Hat saved it, convert it with `warren import`.' },
];

/** The text of a spec file, in whatever encoding an editor saved it. */
export async function readSpecText(path: string): Promise<string> {
  const bytes = await readInputFile(path, LIMITS.spec);
  const start = bytes.toString('hex', 0, 4);
  const other = OTHER_FILES.find(({ signature }) => start.startsWith(signature));
  if (other) throw new Failure(`${path} is not a spec. ${other.remedy}`);

  return decodeText(bytes);
}

/** Tells one content of a spec file from any other. */
export function revisionOf(yaml: string): string {
  return hash('sha256', yaml);
}
