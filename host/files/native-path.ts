import { existsSync } from 'node:fs';
import { sep } from 'node:path';
import { hasForeignRoot } from '../../engines/disk/windows-root.ts';
import { schemeOf } from '../../spec/scan/location.ts';

/**
 * A path with Windows separators works everywhere. A name that exists keeps its backslash, and so
 * do a URL, a drive and a share, which mean nothing else here.
 */
export function nativePath(typed: string): string {
  if (sep === '\\' || schemeOf(typed) || hasForeignRoot(typed)) return typed;
  const parts = typed.split('/');
  const isThere = (at: number): boolean => existsSync(parts.slice(0, at + 1).join('/'));
  return parts
    .map((part, at) => (part.includes('\\') && !isThere(at) ? part.replaceAll('\\', '/') : part))
    .join('/');
}
