import { existsSync, statSync } from 'node:fs';
import { readdir, readFile, rm } from 'node:fs/promises';
import { dirname, extname, join, resolve } from 'node:path';
import type { GeneratedFile } from '../../generator/generated-file.ts';
import { Failure, UsageFailure } from '../../spec/failure.ts';
import { isInside } from '../files/is-inside.ts';
import type { Project } from '../spec/open-spec.ts';
import { alreadyExists, writeOutputFiles } from '../write-output-file.ts';
import { canHoldChecksum, isUnedited, withChecksum } from './checksum.ts';
import type { Format, SqlOptions } from './format.ts';
import { FORMATS, type FormatId, isFormatId } from './formats.ts';

interface GenerateRequest extends SqlOptions {
  readonly project: Project;
  readonly format: string;
  readonly out: string;
  /** Replace files that exist. Unedited ones from an earlier run are replaced without it. */
  readonly force?: boolean;
}

interface Generated {
  /** Absolute paths. */
  readonly files: readonly string[];
  /** What to open to see them. */
  readonly start: string;
  readonly warnings: readonly string[];
}

export async function generate(request: GenerateRequest): Promise<Generated> {
  const id = formatId(request.format);
  const format: Format = FORMATS[id];
  const out = outputPath(request.out, format);
  const isOneFile = hasExtension(out, format);
  const rendered = await format.render(request.project, { ...request, isOneFile });
  const { output, warnings = [] } = rendered;
  const isFolder = typeof output !== 'string' && !(output instanceof Uint8Array);
  if (isFolder && isOneFile) {
    throw new UsageFailure(`The format ${id} is several files. Give a folder, not ${out}.`);
  }
  const files = new Map(
    isFolder ? output.map(({ name, content }) => [join(out, name), content]) : [[out, output]],
  );
  const folders = new Set(isFolder ? [...files.keys()].map(dirname) : []);
  const outside = [...folders].find((folder) => !isInside(out, folder));
  if (outside) throw new Failure(`${outside} leads outside ${out}. Remove it, or choose another.`);

  if (!request.force) await requireUnedited(files, id);
  await writeOutputFiles(withChecksums(files, id));
  for (const folder of folders) await removeLeftovers(folder, files, id);

  const start = resolve(out, (isFolder && format.startFile) || '');
  return { files: [...files.keys()].map((path) => resolve(path)), start, warnings };
}

type Files = ReadonlyMap<string, GeneratedFile['content']>;

function textAt(path: string): Promise<string> {
  return readFile(path, 'utf8').catch(() => '');
}

/** A file may be replaced only where that loses nothing. */
async function requireUnedited(files: Files, format: FormatId): Promise<void> {
  for (const [path, content] of files) {
    if (!existsSync(path)) continue;
    const earlier = await textAt(path);
    if (earlier !== content && !isUnedited(earlier, path, format)) throw alreadyExists(path);
  }
}

function withChecksums(files: Files, format: FormatId): Files {
  const signed = new Map(files);
  for (const [path, content] of files) {
    if (typeof content === 'string') signed.set(path, withChecksum(content, path, format));
  }
  return signed;
}

/** A script left from an earlier, longer load would run with the rest, and a page be published. */
async function removeLeftovers(folder: string, written: Files, format: FormatId): Promise<void> {
  for (const name of await readdir(folder)) {
    const path = join(folder, name);
    if (written.has(path) || !canHoldChecksum(path)) continue;
    if (isUnedited(await textAt(path), path, format)) await rm(path);
  }
}

function formatId(name: string): FormatId {
  const id = name.toLowerCase();
  if (isFormatId(id)) return id;
  const known = Object.keys(FORMATS).join(', ');
  throw new UsageFailure(`There is no format "${name}". Choose from: ${known}.`);
}

function hasExtension(path: string, format: Format): boolean {
  return extname(path).toLowerCase() === format.extension.toLowerCase();
}

/** A format that is one file goes into a folder under its default name. */
function outputPath(out: string, format: Format): string {
  if (format.output === 'folder' || hasExtension(out, format)) return out;
  const isFolder = existsSync(out) ? statSync(out).isDirectory() : extname(out) === '';
  if (isFolder) return join(out, format.defaultName);
  throw new UsageFailure(`Give a folder, or a name that ends in ${format.extension}, not ${out}.`);
}
