import { posix } from 'node:path';
import { buffer } from 'node:stream/consumers';
import { crc32 } from 'node:zlib';
import { type Entry, fromBufferPromise } from 'yauzl';
import { Failure } from '../../spec/failure.ts';
import { unescapeCharacters } from './cell-text.ts';
import { type SharedStrings, sharedStrings } from './shared-strings.ts';
import { decodeXml, elements } from './walk-xml.ts';

/** The parts of an .xlsx file, by their paths in its archive. */
export interface Package {
  readonly sheets: readonly { readonly name: string; readonly path: string }[];
  readonly strings: SharedStrings;
  readonly stylesPath?: string;
  readonly countsDaysFrom1904: boolean;
  read(path: string): Promise<Buffer>;
  stream(path: string): AsyncIterable<Buffer>;
}

/** For the refusal of a file that is too large: its name, and the end of the sentence. */
interface Wording {
  readonly label: string;
  readonly limit: string;
}

const MAX_UNPACKED_GB = 2;

export async function openPackage(bytes: Buffer, wording: Wording): Promise<Package> {
  const stream = await openZip(bytes, wording);
  const read = (path: string): Promise<Buffer> => buffer(stream(path));
  const links = elements(await read('xl/_rels/workbook.xml.rels'), 'Relationship');
  const paths = new Map(
    links.map((link) => [link.Id, posix.resolve('/xl', link.Target ?? '').slice(1)]),
  );
  const pathOf = (type: string): string | undefined =>
    paths.get(links.find((link) => link.Type?.endsWith(`/${type}`))?.Id);

  const stringsPath = pathOf('sharedStrings');
  const workbook = await read('xl/workbook.xml');
  return {
    sheets: elements(workbook, 'sheet').map((sheet) => ({
      name: unescapeCharacters(decodeXml(sheet.name ?? '')),
      path: paths.get(Object.entries(sheet).find(([name]) => name.endsWith(':id'))?.[1]) ?? '',
    })),
    strings: sharedStrings(stringsPath ? await read(stringsPath) : Buffer.alloc(0)),
    stylesPath: pathOf('styles'),
    countsDaysFrom1904: /date1904=["'](1|true)/.test(workbook.toString('latin1', 0, 1 << 16)),
    read,
    stream,
  };
}

async function openZip(bytes: Buffer, { label, limit }: Wording): Promise<Package['stream']> {
  const zip = await fromBufferPromise(bytes);
  const entries = new Map<string, Entry>();
  let unpackedBytes = 0;
  for await (const entry of zip.eachEntry()) {
    entries.set(entry.fileName, entry);
    unpackedBytes += entry.uncompressedSize;
  }
  // yauzl stops an entry that grows past its declared size, so the sum is a true bound.
  if (unpackedBytes > MAX_UNPACKED_GB * 1e9) {
    throw new Failure(`${label} unpacks to more than ${MAX_UNPACKED_GB} GB, ${limit}`);
  }

  return async function* (path) {
    const entry = entries.get(path);
    if (!entry) throw new Error(`The archive has no ${path}.`);
    let checksum = 0;
    for await (const piece of await zip.openReadStreamPromise(entry)) {
      checksum = crc32(piece, checksum);
      yield piece;
    }
    if (checksum !== entry.crc32) throw new Error(`${path} fails its checksum.`);
  };
}
