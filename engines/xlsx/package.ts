import { posix } from 'node:path';
import { type Entry, fromBufferPromise } from 'yauzl';
import { requireWithin } from '../../spec/limits/limit-failure.ts';
import { LIMITS, type Limit } from '../../spec/limits/limits.ts';
import type { DiskFile } from '../files/disk-files.ts';
import { readZipEntry, wholeZipEntry } from '../zip/zip-entry.ts';
import { zipOnDisk } from '../zip/zip-on-disk.ts';
import { unescapeCharacters } from './cell-text.ts';
import { allSharedStrings, type SharedStrings, sharedStrings } from './shared-strings.ts';
import { decodeXml, elements } from './walk-xml.ts';

/** The parts of an .xlsx file, by their paths in its archive. */
export interface Package extends Archive {
  readonly sheets: readonly { readonly name: string; readonly path: string }[];
  readonly strings: SharedStrings;
  readonly stylesPath?: string;
  readonly countsDaysFrom1904: boolean;
}

interface Archive {
  /** Unpacked. */
  sizeOf(path: string): number;
  read(path: string, limit: Limit): Promise<Buffer>;
  stream(path: string): AsyncIterable<Buffer>;
}

/** A stream would cost more than unpacking this much. */
const SMALL_PART_BYTES = 2 ** 14;

/** Shared strings of up to `mostHeld` bytes are held as XML, and parsed only as they are used. */
export async function openPackage(
  file: Buffer | DiskFile,
  mostHeld = LIMITS.sharedStrings.most,
): Promise<Package> {
  const archive = await openZip(file);
  const { read } = archive;
  const relationships = await read('xl/_rels/workbook.xml.rels', LIMITS.workbookIndex);
  const links = elements(relationships, 'Relationship');
  const paths = new Map(
    links.map((link) => [link.Id, posix.resolve('/xl', link.Target ?? '').slice(1)]),
  );
  const pathOf = (type: string): string | undefined =>
    paths.get(links.find((link) => link.Type?.endsWith(`/${type}`))?.Id);

  const stringsPath = pathOf('sharedStrings');
  const workbook = await read('xl/workbook.xml', LIMITS.workbookIndex);
  const listed = elements(workbook, 'sheet').map((sheet) => ({
    name: unescapeCharacters(decodeXml(sheet.name ?? '')),
    path: paths.get(Object.entries(sheet).find(([name]) => name.endsWith(':id'))?.[1]) ?? '',
  }));
  // A macro module from an old version of Excel is listed as a sheet, and has no part.
  const sheets = listed.filter(({ path }) => path !== '');
  if (new Set(sheets.map(({ path }) => path)).size < sheets.length) {
    throw new Error('Two sheets are one part.');
  }
  return {
    ...archive,
    sheets,
    strings: await stringsAt(stringsPath, archive, mostHeld),
    stylesPath: pathOf('styles'),
    countsDaysFrom1904: /date1904=["'](1|true)/.test(workbook.toString('latin1', 0, 1 << 16)),
  };
}

async function stringsAt(
  path: string | undefined,
  { sizeOf, read, stream }: Archive,
  mostHeld: number,
): Promise<SharedStrings> {
  if (!path) return sharedStrings(Buffer.alloc(0));
  requireWithin(LIMITS.sharedStrings, sizeOf(path));
  if (sizeOf(path) > mostHeld) return allSharedStrings(stream(path));
  return sharedStrings(await read(path, LIMITS.sharedStrings));
}

async function openZip(file: Buffer | DiskFile): Promise<Archive> {
  const zip = await (Buffer.isBuffer(file) ? fromBufferPromise(file) : zipOnDisk(file));
  requireWithin(LIMITS.workbookParts, zip.entryCount);
  const entries = new Map<string, Entry>();
  let unpackedBytes = 0;
  for await (const entry of zip.eachEntry()) {
    entries.set(entry.fileName, entry);
    unpackedBytes += entry.uncompressedSize;
  }
  requireWithin(LIMITS.unpackedWorkbook, unpackedBytes);

  function entryAt(path: string): Entry {
    const entry = entries.get(path);
    if (!entry) throw new Error(`The archive has no ${path}.`);
    return entry;
  }
  return {
    sizeOf: (path) => entryAt(path).uncompressedSize,
    async *stream(path): AsyncGenerator<Buffer> {
      const entry = entryAt(path);
      const isSmall = Math.max(entry.compressedSize, entry.uncompressedSize) <= SMALL_PART_BYTES;
      if (isSmall) yield await wholeZipEntry(zip, entry, file);
      else yield* readZipEntry(zip, entry);
    },
    async read(path, limit): Promise<Buffer> {
      const entry = entryAt(path);
      requireWithin(limit, entry.uncompressedSize);
      return wholeZipEntry(zip, entry, file);
    },
  };
}
