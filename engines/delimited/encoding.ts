import { isUtf8 } from 'node:buffer';
import { Failure } from '../../spec/failure.ts';

export const UTF8 = 'UTF-8';

// A few accented letters in a table of codes cannot tell one code page from another.
const DETECTED = ['utf-8', 'utf-16', 'utf-16-le', 'utf-16-be', 'windows-1252'];

export function isPlainUtf8(bytes: Buffer): boolean {
  return isUtf8(bytes) && !bytes.includes(0);
}

/** The detector takes longer to load than a small scan does to run, so UTF-8 is spared it. */
export async function nameEncoding(bytes: Buffer, label = 'The file'): Promise<string> {
  if (isPlainUtf8(bytes)) return UTF8;
  const { detect } = await import('jschardet');
  const { encoding } = detect(bytes, { detectEncodings: DETECTED });
  // The detector leaves the byte order to the mark, and the decoder does not read it.
  if (encoding === 'UTF-16') return bytes[0] === 0xfe ? 'UTF-16BE' : 'UTF-16LE';
  if (encoding) return encoding.toUpperCase();
  throw new Failure(
    `${label} is not text in UTF-8, UTF-16 or Windows-1252. Save it as text in one of those.`,
  );
}

/** The text of a file that fits in memory. */
export async function decodeText(bytes: Buffer): Promise<string> {
  // Loading iconv's tables takes longer than reading a spec. Both decoders drop a byte order mark.
  if (isPlainUtf8(bytes)) return new TextDecoder().decode(bytes);
  const { default: iconv } = await import('iconv-lite');
  return iconv.decode(bytes, await nameEncoding(bytes));
}
