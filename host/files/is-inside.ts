import { existsSync, realpathSync } from 'node:fs';
import { basename, dirname, isAbsolute, join, relative, resolve, sep } from 'node:path';

/** Whether the path is the folder or lies below it, wherever links lead. Neither need exist. */
export function isInside(folder: string, path: string): boolean {
  const way = relative(realPlace(resolve(folder)), realPlace(resolve(path)));
  return !isAbsolute(way) && way.split(sep)[0] !== '..';
}

function realPlace(path: string): string {
  if (existsSync(path)) return realpathSync.native(path);
  return dirname(path) === path ? path : join(realPlace(dirname(path)), basename(path));
}
