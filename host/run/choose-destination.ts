import { existsSync, realpathSync, statSync } from 'node:fs';
import { extname } from 'node:path';
import type { Plan } from '../../generator/plan/plan.ts';
import type { Destination } from '../../loader/destination.ts';
import { duckDbDestination } from '../../loader/duckdb-destination.ts';
import { folderDestination } from '../../loader/folder/folder-destination.ts';
import type { TextSource } from '../../loader/source/text-source.ts';
import { Failure, UsageFailure } from '../../spec/failure.ts';

const OTHER_FILE = /^\.(csv|tsv|txt|db|ddb|sqlite3?|parquet|xlsx|sql|ya?ml|json|zip|gz)$/i;

export async function chooseDestination(out: string, plan: Plan): Promise<Destination> {
  const stats = existsSync(out) ? statSync(out) : undefined;
  const isFolder = stats?.isDirectory() ?? false;
  const isDuckDb = !isFolder && extname(out).toLowerCase() === '.duckdb';
  if (!isDuckDb && !isFolder && (stats || OTHER_FILE.test(extname(out)))) {
    throw new UsageFailure(`${out} is neither a folder nor a .duckdb file. Give one of those.`);
  }
  return (isDuckDb ? duckDbDestination : folderDestination)(out, plan);
}

/** No option lifts this. Links are followed, since either side may be one. */
export function protectSource(source: TextSource, out: string, destination: Destination): void {
  const real = (paths: readonly string[]): string[] =>
    paths.filter((path) => existsSync(path)).map((path) => realpathSync.native(path));
  const inputs = new Set(real(source.paths));
  if (real([out, ...destination.files]).some((path) => inputs.has(path))) {
    throw new Failure(`Loading into ${out} would write among the source's files. Choose another.`);
  }
}
