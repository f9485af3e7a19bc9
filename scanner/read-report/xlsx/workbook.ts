import { posix } from 'node:path';
import { buffer } from 'node:stream/consumers';
import { crc32 } from 'node:zlib';
import { type Entry, fromBufferPromise } from 'yauzl';
import { Failure } from '../../../spec/failure.ts';
import { unescapeCharacters } from './cell-text.ts';
import { sharedStrings } from './shared-strings.ts';
import { type Row, sheetRows } from './sheet-rows.ts';
import { decodeXml, walkXml } from './walk-xml.ts';

export interface Workbook {
  readonly sheetNames: readonly string[];
  /** Unpacks one sheet, named in any case. A sheet that is not there has no rows. */
  rows(sheetName: string, most?: number): Promise<Row[]>;
}

type ReadPart = (path: string) => Promise<Buffer>;

const MAX_UNPACKED_GB = 2;

/** `label` names the file in messages. */
export async function openWorkbook(bytes: Buffer, label: string): Promise<Workbook> {
  const unreadable = (cause: unknown): never => {
    if (cause instanceof Failure) throw cause;
    throw new Failure(
      `${label} is not an .xlsx workbook, or it is damaged or protected by a password. ` +
        'Ask for a fresh copy, or open it in Excel and save it as .xlsx without a password.',
      { cause },
    );
  };
  const workbook = await openPackage(bytes, label).catch(unreadable);
  return { ...workbook, rows: (...part) => workbook.rows(...part).catch(unreadable) };
}

async function openPackage(bytes: Buffer, label: string): Promise<Workbook> {
  const read = await openZip(bytes, label);
  const links = elements(await read('xl/_rels/workbook.xml.rels'), 'Relationship');
  const paths = new Map(links.map((link) => [link.Id, posix.resolve('/xl', link.Target ?? '')]));
  const readLinked = (id: string | undefined): Promise<Buffer> =>
    read(paths.get(id)?.slice(1) ?? '');

  const stringsLink = links.find((link) => link.Type?.endsWith('/sharedStrings'));
  const strings = sharedStrings(stringsLink ? await readLinked(stringsLink.Id) : Buffer.alloc(0));
  const sheets = elements(await read('xl/workbook.xml'), 'sheet').map((sheet) => ({
    name: unescapeCharacters(decodeXml(sheet.name ?? '')),
    id: Object.entries(sheet).find(([attribute]) => attribute.endsWith(':id'))?.[1],
  }));
  const ids = new Map(sheets.map(({ name, id }) => [name.toLowerCase(), id]));

  return {
    sheetNames: sheets.map(({ name }) => name),
    async rows(sheetName, most): Promise<Row[]> {
      const id = ids.get(sheetName.toLowerCase());
      return id ? sheetRows(await readLinked(id), strings, most) : [];
    },
  };
}

async function openZip(bytes: Buffer, label: string): Promise<ReadPart> {
  const zip = await fromBufferPromise(bytes);
  const entries = new Map<string, Entry>();
  let unpackedBytes = 0;
  for await (const entry of zip.eachEntry()) {
    entries.set(entry.fileName, entry);
    unpackedBytes += entry.uncompressedSize;
  }
  // yauzl stops an entry that grows past its declared size, so the sum is a true bound.
  if (unpackedBytes > MAX_UNPACKED_GB * 1e9) {
    throw new Failure(
      `${label} unpacks to more than ${MAX_UNPACKED_GB} GB, the limit for a scan report. ` +
        'Scan fewer tables at a time, or lower MAX_DISTINCT_VALUES.',
    );
  }

  return async (path) => {
    const entry = entries.get(path);
    if (!entry) throw new Error(`The archive has no ${path}.`);
    const content = await buffer(await zip.openReadStreamPromise(entry));
    if (crc32(content) !== entry.crc32) throw new Error(`${path} fails its checksum.`);
    return content;
  };
}

function elements(xml: Buffer, name: string): Readonly<Record<string, string>>[] {
  const found: Readonly<Record<string, string>>[] = [];
  walkXml(xml, {
    open(element, attributes) {
      if (element === name) found.push(attributes());
    },
  });
  return found;
}
