import { existsSync, realpathSync } from 'node:fs';
import type { Plan } from '../../generator/plan/plan.ts';
import type { Destination } from '../../loader/destination.ts';
import { duckDbDestination } from '../../loader/duckdb-destination.ts';
import { folderDestination } from '../../loader/folder/folder-destination.ts';
import type { TextSource } from '../../loader/source/text-source.ts';
import { Failure, UsageFailure } from '../../spec/failure.ts';
import { hasFileName, isDuckDbFile, isFolder } from '../files/path-kind.ts';

export function chooseDestination(out: string, plan: Plan): Destination {
  if (isDuckDbFile(out)) return duckDbDestination(out, plan);
  if (existsSync(out) ? isFolder(out) : !hasFileName(out)) return folderDestination(out, plan);
  throw new UsageFailure(`${out} is neither a folder nor a .duckdb file. Give one of those.`);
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
