import { dirname, relative, resolve, sep } from 'node:path';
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
  const path = followed(folder, link);
  if (!ON_ANOTHER_MACHINE.test(link) && isInside(folder, path)) return path;
  throw new Failure(
    `${link} is outside the spec's folder, where a spec may not read. ` +
      `Copy the file into ${resolve(folder)}, and name it from there.`,
  );
}

/** A report stays where its scan left it. Only a workbook is looked for, and is never written. */
export function linkedReport(folder: string, link = ''): string | undefined {
  const isFollowed = /\.xls[xm]$/i.test(link) && !ON_ANOTHER_MACHINE.test(link);
  return isFollowed ? followed(folder, link) : undefined;
}

/** A path, never a server. */
export function linkedVocabulary(folder: string, link = ''): string | undefined {
  const isFollowed = link && !ON_ANOTHER_MACHINE.test(link) && !schemeOf(link);
  return isFollowed ? followed(folder, link) : undefined;
}

function followed(folder: string, link: string): string {
  return resolve(folder, link.replaceAll('\\', '/'));
}
