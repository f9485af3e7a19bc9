import { existsSync } from 'node:fs';
import { readdir, readFile } from 'node:fs/promises';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { Failure } from '../../spec/failure.ts';
import { scanSource } from '../scan/scan-source.ts';
import { writeOutputFile } from '../write-output-file.ts';
import { type ExamplePaths, examplePaths } from './example-paths.ts';

// This code runs from a bundle in dist/, beside the folder into which the build puts the example.
const BUNDLED = examplePaths(fileURLToPath(new URL('./example', import.meta.url)));

interface Copy {
  readonly path: string;
  readonly bytes: Buffer;
}

/** Writes the example clinic's files, report and spec. It replaces nothing that the user changed. */
export async function writeExample(folder: string): Promise<ExamplePaths> {
  const paths = examplePaths(folder);
  const names = await readdir(BUNDLED.source);
  const files = await Promise.all(
    names.map((name) => planCopy(join(BUNDLED.source, name), join(paths.source, name))),
  );
  const spec = await planCopy(BUNDLED.spec, paths.spec);

  for (const { path, bytes } of files) await writeOutputFile(path, bytes);
  await scanSource({
    WORKING_FOLDER: paths.source,
    OUTPUT_FILE: paths.report,
    CALCULATE_NUMERIC_STATS: 'yes',
  });
  await writeOutputFile(spec.path, spec.bytes);
  return paths;
}

async function planCopy(original: string, path: string): Promise<Copy> {
  const bytes = await readFile(original);
  const present = await readFile(path).catch(() => undefined);
  if (existsSync(path) && !present?.equals(bytes)) {
    throw new Failure(`The example would replace ${path}. Choose another folder.`);
  }
  return { path, bytes };
}
