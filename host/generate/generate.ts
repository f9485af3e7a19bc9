import { existsSync, statSync } from 'node:fs';
import { readdir, readFile, rm } from 'node:fs/promises';
import { extname, join, resolve } from 'node:path';
import { UsageFailure } from '../../spec/failure.ts';
import type { Project } from '../spec/open-spec.ts';
import { alreadyExists, writeOutputFile } from '../write-output-file.ts';
import type { Format } from './format.ts';
import { FORMATS, isFormatId } from './formats.ts';

export interface GenerateRequest {
  readonly project: Project;
  readonly format: string;
  readonly out: string;
  readonly dialect?: string;
  /** Replace files that exist. Unedited ones from an earlier run are replaced without it. */
  readonly force?: boolean;
}

export interface Generated {
  /** Absolute paths. */
  readonly files: readonly string[];
  readonly warnings: readonly string[];
}

export async function generate(request: GenerateRequest): Promise<Generated> {
  const format = formatOf(request.format);
  const out = outputPath(request.out, format);
  const isOneFile = hasExtension(out, format);
  const rendered = await format.render(request.project, { dialect: request.dialect, isOneFile });
  const { output, isUnedited, warnings = [] } = rendered;
  const isDispensable = async (path: string): Promise<boolean> =>
    isUnedited?.(await readFile(path, 'utf8').catch(() => '')) ?? false;
  const isFolder = typeof output !== 'string' && !(output instanceof Uint8Array);
  const files = isFolder
    ? output.map(({ name, content }) => ({ path: join(out, name), content }))
    : [{ path: out, content: output }];

  for (const { path } of request.force ? [] : files) {
    if (existsSync(path) && !(await isDispensable(path))) throw alreadyExists(path);
  }
  for (const { path, content } of files) await writeOutputFile(path, content);

  // A script left from an earlier, longer load would run with the rest.
  const others = isFolder ? (await readdir(out)).map((name) => join(out, name)) : [];
  for (const path of others) {
    const isStale = hasExtension(path, format) && !files.some((file) => file.path === path);
    if (isStale && (await isDispensable(path))) await rm(path);
  }
  return { files: files.map(({ path }) => resolve(path)), warnings };
}

function formatOf(name: string): Format {
  const id = name.toLowerCase();
  if (isFormatId(id)) return FORMATS[id];
  const known = Object.keys(FORMATS).join(', ');
  throw new UsageFailure(`There is no format "${name}". Choose from: ${known}.`);
}

function hasExtension(path: string, format: Format): boolean {
  return extname(path).toLowerCase() === format.extension;
}

/** A format that is one file goes into a folder under its default name. */
function outputPath(out: string, format: Format): string {
  if (format.output === 'folder' || hasExtension(out, format)) return out;
  const isFolder = existsSync(out) ? statSync(out).isDirectory() : extname(out) === '';
  if (isFolder) return join(out, format.defaultName);
  throw new UsageFailure(`Give a folder, or a name that ends in ${format.extension}, not ${out}.`);
}
