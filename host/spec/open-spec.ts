import { existsSync } from 'node:fs';
import { dirname, resolve } from 'node:path';
import { Failure, UsageFailure } from '../../spec/failure.ts';
import { parseSpec } from '../../spec/mapping/parse-spec.ts';
import type { Spec } from '../../spec/mapping/spec.ts';
import { withStemTable } from '../../spec/mapping/with-stem-table.ts';
import { looksLikeModel } from '../../spec/target/model-path.ts';
import type { TargetModel } from '../../spec/target/target-model.ts';
import { loadTarget } from '../targets/load-target.ts';
import { linkedOwnFile } from './links.ts';
import { linkedReport } from './report-link.ts';
import { readSpecText, revisionOf } from './spec-text.ts';

/** A spec with what it points to. It need not be saved. */
export interface Project {
  readonly spec: Spec;
  /** With the stem table, where the spec uses it. */
  readonly model: TargetModel;
  /** Absolute. Undefined when the spec names no report, or none that it may read is there. */
  readonly reportPath?: string;
  /** Where the spec's relative paths start. Without it, they start at the current folder. */
  readonly folder?: string;
}

export interface OpenSpec extends Project {
  /** Absolute. */
  readonly path: string;
  /** Give it to `saveSpec`, which then notices a file that has changed since. */
  readonly revision: string;
}

export async function openSpec(path: string): Promise<OpenSpec> {
  const yaml = await readSpecText(path);
  if (looksLikeModel(yaml)) {
    throw new Failure(
      `${path} is a target model, not a spec. Start a spec for it with \`warren new REPORT --target ${path}\`.`,
    );
  }
  const project = await projectOf(parseSpec(yaml, path), path);
  return { ...project, path: resolve(path), revision: revisionOf(yaml) };
}

/** Follows the links of a spec that is, or will be, at `path`. */
export async function projectOf(spec: Spec, path: string): Promise<Project> {
  const linked = await linkedReport(dirname(path), spec.report);
  const reportPath = linked && existsSync(linked) ? linked : undefined;
  const model = withStemTable(await targetOf(spec, path), spec);
  return { spec, model, reportPath, folder: dirname(resolve(path)) };
}

async function targetOf({ target }: Spec, path: string): Promise<TargetModel> {
  if (typeof target !== 'string') return target;
  try {
    // The name of a built-in model is no path, and so leaves no folder.
    linkedOwnFile(dirname(path), target);
    return await loadTarget(target.replaceAll('\\', '/'), dirname(path));
  } catch (error) {
    // The fault is in the file, not in the command's arguments.
    throw error instanceof UsageFailure ? new Failure(`${path}: ${error.message}`) : error;
  }
}
