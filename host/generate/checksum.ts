import { hash } from 'node:crypto';
import { extname } from 'node:path';

const NOTE = 'Warren replaces this file only while it has this checksum:';

const markup = (text: string): string => `<!-- ${text} -->`;
const COMMENTS: Readonly<Record<string, (text: string) => string>> = {
  '.sql': (text) => `-- ${text}`,
  '.r': (text) => `# ${text}`,
  '.md': markup,
  '.html': markup,
  '.svg': markup,
  '.xml': markup,
};

export function canHoldChecksum(path: string): boolean {
  return Object.hasOwn(COMMENTS, extname(path).toLowerCase());
}

/**
 * The text, ending in a comment by which a later run knows that nobody edited it. The format
 * counts, so that none takes another's files for its own. Line ends do not, since git changes them.
 */
export function withChecksum(text: string, path: string, format: string): string {
  const comment = COMMENTS[extname(path).toLowerCase()];
  if (!comment) return text;
  const checksum = hash('sha256', format + text.replaceAll('\r', '')).slice(0, 16);
  return `${text}\n${comment(`${NOTE} ${checksum}`)}\n`;
}

/** Whether the file is just as the format left it, so that replacing it loses nothing. */
export function isUnedited(file: string, path: string, format: string): boolean {
  const text = file.replaceAll('\r', '');
  const end = text.lastIndexOf('\n', text.length - 2);
  return canHoldChecksum(path) && text === withChecksum(text.slice(0, end), path, format);
}
