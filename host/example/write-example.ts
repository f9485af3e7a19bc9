import { existsSync } from 'node:fs';
import { readdir, readFile } from 'node:fs/promises';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { Failure } from '../../spec/failure.ts';
import { scanSource } from '../scan/scan-source.ts';
import { writeOutputFiles } from '../write-output-file.ts';
import { type ExamplePaths, examplePaths } from './example-paths.ts';

// This code runs from a bundle in dist/, beside the folder into which the build puts the example.
const BUNDLED = fileURLToPath(new URL('./example', import.meta.url));

interface Copy {
  readonly path: string;
  readonly bytes: Buffer;
}

/** Writes the example clinic's files, report, spec and cases. It replaces nothing that was changed. */
export async function writeExample(folder: string): Promise<ExamplePaths> {
  const paths = examplePaths(folder);
  const copies = await planCopies(BUNDLED, folder);
  const isSpec = ({ path }: Copy): boolean => path === paths.spec;

  await write(copies.filter((copy) => !isSpec(copy)));
  await scanSource({
    WORKING_FOLDER: paths.source,
    OUTPUT_FILE: paths.report,
    CALCULATE_NUMERIC_STATS: 'yes',
  });
  await write(copies.filter(isSpec));
  return paths;
}

async function write(copies: readonly Copy[]): Promise<void> {
  await writeOutputFiles(new Map(copies.map(({ path, bytes }) => [path, bytes])));
}

async function planCopies(from: string, to: string): Promise<Copy[]> {
  const entries = await readdir(from, { withFileTypes: true });
  const copies = entries.map((entry) => {
    const plan = entry.isDirectory() ? planCopies : planCopy;
    return plan(join(from, entry.name), join(to, entry.name));
  });
  return (await Promise.all(copies)).flat();
}

async function planCopy(original: string, path: string): Promise<Copy> {
  const bytes = await readFile(original);
  const present = await readFile(path).catch(() => undefined);
  if (existsSync(path) && !present?.equals(bytes)) {
    throw new Failure(`The example would replace ${path}. Choose another folder.`);
  }
  return { path, bytes };
}
