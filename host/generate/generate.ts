import { existsSync, statSync } from 'node:fs';
import { readdir, readFile, rm } from 'node:fs/promises';
import { dirname, extname, join, resolve } from 'node:path';
import { Failure, UsageFailure } from '../../spec/failure.ts';
import { isInside } from '../files/is-inside.ts';
import type { Project } from '../spec/open-spec.ts';
import { alreadyExists, writeOutputFiles } from '../write-output-file.ts';
import { canHoldChecksum, isUnedited, withChecksum } from './checksum.ts';
import type { Format, SqlOptions } from './format.ts';
import { FORMATS, type FormatId, isFormatId } from './formats.ts';

export interface GenerateRequest extends SqlOptions {
  readonly project: Project;
  readonly format: string;
  readonly out: string;
  /** Replace files that exist. Unedited ones from an earlier run are replaced without it. */
  readonly force?: boolean;
}

export interface Generated {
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
  const earlierText = (path: string): Promise<string> => readFile(path, 'utf8').catch(() => '');

  for (const [path, content] of request.force ? [] : files) {
    if (!existsSync(path)) continue;
    const earlier = await earlierText(path);
    if (earlier !== content && !isUnedited(earlier, path, id)) throw alreadyExists(path);
  }
  const signed = new Map(files);
  for (const [path, content] of files) {
    if (typeof content === 'string') signed.set(path, withChecksum(content, path, id));
  }
  await writeOutputFiles(signed);

  // A script left from an earlier, longer load would run with the rest, and a page be published.
  for (const folder of folders) {
    for (const path of (await readdir(folder)).map((name) => join(folder, name))) {
      const isOther = !files.has(path) && canHoldChecksum(path);
      if (isOther && isUnedited(await earlierText(path), path, id)) await rm(path);
    }
  }
  const start = resolve(out, (isFolder && format.startFile) || '');
  return { files: [...files.keys()].map((path) => resolve(path)), start, warnings };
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
