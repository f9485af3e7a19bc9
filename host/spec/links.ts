import { existsSync } from 'node:fs';
import { dirname, relative, resolve, sep } from 'node:path';
import { listDelimitedFiles } from '../../engines/files/list-files.ts';
import { Failure } from '../../spec/failure.ts';
import { schemeOf } from '../../spec/scan/location.ts';
import { isInside } from '../files/is-inside.ts';

// A spec may come from someone else, so each path in it is followed here and nowhere else. Each
// starts at the spec's folder, and may have been typed on Windows.

/** Windows logs in to another machine on merely looking at a path there. */
const ON_ANOTHER_MACHINE = /^[\\/]{2}/;

/** What a spec at `specPath` says to name the file, so that the two can travel together. */
export function linkTo(specPath: string, path: string): string {
  return relative(dirname(specPath), path).replaceAll(sep, '/');
}

/** A model or a concept file. Their content goes into what is generated, and a model is written. */
export function linkedOwnFile(folder: string, link: string): string {
  const place = linkedPlace(folder, link);
  if (place?.isOwn) return place.path;
  throw new Failure(
    `${link} is outside the spec's folder, where a spec may not read. ` +
      `Copy the file into ${resolve(folder)}, and name it from there.`,
  );
}

/** A path within the folder, never a server. Its files may be links too. */
export function linkedVocabulary(folder: string, link = ''): string | undefined {
  const place = link && !schemeOf(link) ? linkedPlace(folder, link) : undefined;
  if (!place?.isOwn) return undefined;
  const files = existsSync(place.path) ? listDelimitedFiles(place.path) : [];
  return files.every(({ path }) => isInside(folder, path)) ? place.path : undefined;
}

/** Where the link leads on this machine, and whether that is within the folder. */
export function linkedPlace(
  folder: string,
  link: string,
): { path: string; isOwn: boolean } | undefined {
  if (ON_ANOTHER_MACHINE.test(link)) return undefined;
  const path = resolve(folder, link.replaceAll('\\', '/'));
  return { path, isOwn: isInside(folder, path) };
}
