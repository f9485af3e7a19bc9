import { isUtf8 } from 'node:buffer';
import { Failure } from '../../spec/failure.ts';
import { createDecoder } from '../delimited/create-decoder.ts';

export type Decode = (bytes: Buffer) => string;

const WESTERN = 'windows-1252';

/** By the number in a file's header. 0 and 204 leave it open. */
const ENCODINGS = new Map<number, string>([
  ...[0, 28, 29, 204].map((code) => [code, WESTERN] as const),
  ...numbered(30, 'iso-8859-', [2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 15]),
  ...numbered(41, 'cp', [437, 850, 852, 857, 858, 862, 864, 865, 866, 869, 874]),
  ...numbered(55, 'cp', [720, 737, 775, 860, 863]),
  ...numbered(60, 'windows-', [1250, 1251, 1252, 1253, 1254, 1255, 1256, 1257, 1258]),
  ...numbered(140, 'cp', [949, 949, 949]),
  [20, 'utf-8'],
  [69, 'macroman'],
  [118, 'cp950'],
  [123, 'big5'],
  [125, 'gb18030'],
  [126, 'cp936'],
  [134, 'euc-jp'],
  [136, 'cp932'],
  [138, 'cp932'],
  [205, 'gb18030'],
  [227, 'iso-8859-14'],
  [242, 'iso-8859-13'],
]);

/** `chosen` is the user's word, which beats the file's. */
export function decoderFor(fileName: string, code: number, chosen?: string): Decode {
  const encoding = chosen ?? ENCODINGS.get(code);
  if (!encoding) {
    throw new Failure(
      `${fileName} is in SAS's encoding number ${code}, which Warren does not know. ` +
        'Name it with ENCODING, or save the data set as UTF-8.',
    );
  }
  const decoder = createDecoder(encoding);
  const decode: Decode = (bytes) => decoder.write(bytes) + (decoder.end() ?? '');
  if (chosen || encoding !== WESTERN) return decode;
  // A SAS session in its default encoding stores UTF-8 as it comes, under the wrong label.
  return (bytes) => (isUtf8(bytes) ? bytes.toString() : decode(bytes));
}

function numbered(first: number, prefix: string, pages: number[]): [number, string][] {
  return pages.map((page, index) => [first + index, `${prefix}${page}`]);
}
