import { sep } from 'node:path';

/** Also after a slash, since another system resolves such a path as a name in the current folder. */
const WINDOWS_ROOT = /(^|\/)([a-z]:\\|\\\\)/i;

/** Whether the path names a Windows drive or share, on a system that has neither. */
export function hasForeignRoot(path: string): boolean {
  return sep !== '\\' && WINDOWS_ROOT.test(path);
}
