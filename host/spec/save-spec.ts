import { existsSync, statSync } from 'node:fs';
import { claimFile } from '../../engines/disk/claim-file.ts';
import type { ScratchFolder } from '../../engines/disk/scratch-folder.ts';
import { Failure } from '../../spec/failure.ts';
import { printSpec } from '../../spec/mapping/print-spec.ts';
import type { Spec } from '../../spec/mapping/spec.ts';
import { alreadyExists, writeOutputFile } from '../write-output-file.ts';
import { readSpecText, revisionOf } from './spec-text.ts';

export interface SaveOptions {
  /** Of the file as it was opened or last saved. Without it, no file is expected at the path. */
  readonly revision?: string;
  /** Replace the file whatever it holds now. */
  readonly overwrite?: boolean;
  /** For "Save as": the file whose YAML comments and layout are carried over. */
  readonly copyOf?: string;
  /** Writes a file that goes with the spec, once it is known that there is no conflict. */
  readonly beforeWriting?: () => Promise<void>;
}

/** A conflict is a file other than the expected one. Nothing was written. */
export type SaveResult =
  { readonly status: 'saved'; readonly revision: string } | { readonly status: 'conflict' };

/** Atomic, and keeps the comments of the file. `spec.report` must be a link from `path`. */
export async function saveSpec(
  path: string,
  spec: Spec,
  { revision, overwrite, copyOf, beforeWriting }: SaveOptions = {},
): Promise<SaveResult> {
  const stamp = stampOf(path);
  const onDisk = await textIfReadable(path);
  const isExpected = onDisk === undefined ? !existsSync(path) : revisionOf(onDisk) === revision;
  if (!isExpected && !overwrite) return { status: 'conflict' };

  const yaml = printLike(spec, copyOf === undefined ? onDisk : await textIfReadable(copyOf));
  await beforeWriting?.();
  if (yaml !== onDisk)
    await writeIfUnchanged(path, yaml, stamp, onDisk === undefined && !overwrite);
  return { status: 'saved', revision: revisionOf(yaml) };
}

/** For a command that changes a spec: the file must still be as the command opened it. */
export async function saveChanged(
  { path, revision }: { readonly path: string; readonly revision: string },
  spec: Spec,
): Promise<void> {
  const { status } = await saveSpec(path, spec, { revision });
  if (status === 'conflict') throw changedMeanwhile(path);
}

/** For a command that makes a spec: an existing file is replaced only with `--force`. */
export async function saveNewSpec(path: string, spec: Spec, force = false): Promise<void> {
  const { status } = await saveSpec(path, spec, { overwrite: force });
  if (status === 'conflict') throw alreadyExists(path);
}

/** The claim keeps another process from saving between the look at the stamp and the move. */
async function writeIfUnchanged(
  path: string,
  yaml: string,
  stamp: string,
  mustBeNew: boolean,
): Promise<void> {
  let claim: ScratchFolder | undefined;
  const beforeMoving = (): void => {
    if (existsSync(path)) {
      claim = claimFile(path);
      if (!claim) throw changedMeanwhile(path);
    }
    if (stampOf(path) !== stamp) throw changedMeanwhile(path);
  };
  const ifThere = mustBeNew ? changedMeanwhile : undefined;
  try {
    await writeOutputFile(path, yaml, { beforeMoving, ifThere, followsLinks: true });
  } finally {
    claim?.remove();
  }
}

function changedMeanwhile(path: string): Failure {
  return new Failure(`${path} changed meanwhile, so it was not written. Try again.`);
}

/** Differs once anything has written or replaced the file. */
function stampOf(path: string): string {
  const found = existsSync(path) ? statSync(path) : undefined;
  return `${found?.ino} ${found?.mtimeMs}`;
}

async function textIfReadable(path: string): Promise<string | undefined> {
  try {
    return await readSpecText(path);
  } catch (error) {
    if (error instanceof Failure) return undefined;
    throw error;
  }
}

/** A file that is no longer a spec, as after a merge conflict, has no layout to keep. */
function printLike(spec: Spec, earlierYaml: string | undefined): string {
  try {
    return printSpec(spec, earlierYaml);
  } catch (error) {
    if (error instanceof Failure) return printSpec(spec);
    throw error;
  }
}
