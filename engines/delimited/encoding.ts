import { isUtf8 } from 'node:buffer';
import { Failure } from '../../spec/failure.ts';

export const UTF8 = 'UTF-8';

export interface Decoder {
  write(bytes: Buffer): string;
  end(): string | undefined;
}

/** Valid UTF-8 is UTF-8. Anything else is named by chardet, which loads only then. */
export async function nameEncoding(bytes: Buffer): Promise<string> {
  if (isUtf8(bytes)) return UTF8;
  const { detect } = await import('chardet');
  const name = detect(bytes) ?? UTF8;
  // The superset: the bytes that tell the two apart may come later in the file.
  return name === 'ISO-8859-1' ? 'windows-1252' : name;
}

/** A decoder that drops a byte order mark, or undefined for an encoding that is not known. */
export async function createDecoder(encoding: string): Promise<Decoder | undefined> {
  if (encoding === UTF8) {
    const decoder = new TextDecoder();
    return {
      write: (bytes) => decoder.decode(bytes, { stream: true }),
      end: () => decoder.decode(),
    };
  }
  const { default: iconv } = await import('iconv-lite');
  return iconv.encodingExists(encoding) ? iconv.getDecoder(encoding) : undefined;
}

/** The text of a file that fits in memory. */
export async function decodeText(bytes: Buffer): Promise<string> {
  const encoding = await nameEncoding(bytes);
  const decoder = await createDecoder(encoding);
  if (!decoder) throw new Failure(`Text in ${encoding} cannot be read. Save the file as UTF-8.`);
  return decoder.write(bytes) + (decoder.end() ?? '');
}
