import { requireWithin } from '../../spec/limits/limit-failure.ts';
import { LIMITS } from '../../spec/limits/limits.ts';
import { type Header, type Numbers, numbersOf } from './header.ts';
import type { Page, Subheader } from './pages.ts';

/** What the subheaders say of the table. Text is not yet decoded. */
export interface Catalogue {
  readonly label: Buffer;
  readonly rowLength: number;
  /** Without the deleted ones. */
  readonly rows: number;
  readonly compression: 'rle' | 'rdc';
  readonly columns: readonly StoredColumn[];
  /** The subheaders that were read for this, by `placeOf`: none of them is a row. */
  readonly places: ReadonlySet<string>;
}

export interface StoredColumn extends Field {
  readonly name: Buffer;
  readonly label: Buffer;
  readonly format: Buffer;
}

interface Field {
  readonly at: number;
  readonly width: number;
  readonly isNumber: boolean;
}

interface TextReference {
  readonly block: number;
  readonly at: number;
  readonly length: number;
}

interface Parts {
  table?: { rowLength: number; rows: number; label: TextReference };
  columnCount?: number;
  readonly texts: Buffer[];
  readonly names: TextReference[];
  readonly fields: Field[];
  readonly displays: { format: TextReference; label: TextReference }[];
}

type ReadSubheader = (parts: Parts, bytes: Buffer, numbers: Numbers, word: number) => void;

const NO_TEXT: TextReference = { block: 0, at: 0, length: 0 };

// A subheader starts with one of these signatures.
const TABLE = 0xf7f7f7f7;
const COLUMN_COUNT = 0xf6f6f6f6;
const TEXT = 0xfffffffd;
const NAMES = 0xffffffff;
const FIELDS = 0xfffffffc;
const DISPLAY = 0xfffffbfe;
const COUNTS = 0xfffffc00;
const COLUMN_LIST = 0xfffffffe;

const SUBHEADERS: Readonly<Record<number, ReadSubheader>> = {
  [TABLE](parts, bytes, numbers, word): void {
    parts.table ??= {
      rowLength: numbers.word(5 * word),
      rows: numbers.word(6 * word) - numbers.word(7 * word),
      label: textReference(numbers, bytes.length - 130),
    };
  },
  [COLUMN_COUNT](parts, _, numbers, word): void {
    parts.columnCount ??= numbers.word(word);
  },
  [TEXT](parts, bytes, _, word): void {
    parts.texts.push(Buffer.from(bytes.subarray(word)));
  },
  [NAMES](parts, bytes, numbers, word): void {
    for (const at of entries(bytes, word, 8)) parts.names.push(textReference(numbers, at));
  },
  [FIELDS](parts, bytes, numbers, word): void {
    for (const at of entries(bytes, word, word + 8)) {
      const isNumber = bytes[at + word + 6] === 1;
      parts.fields.push({ at: numbers.word(at), width: numbers.u32(at + word), isNumber });
    }
  },
  [DISPLAY](parts, _, numbers, word): void {
    parts.displays.push({
      format: textReference(numbers, 3 * word + 22),
      label: textReference(numbers, 3 * word + 28),
    });
  },
  [COUNTS](): void {},
  [COLUMN_LIST](): void {},
};

export function placeOf(page: Page, subheader: Subheader): string {
  return `${page.index} ${subheader.at}`;
}

/** The first pages suffice, unless names or labels were changed later: those follow the rows. */
export async function readCatalogue(
  runs: AsyncIterable<Page[]>,
  header: Header,
): Promise<Catalogue> {
  const parts: Parts = { texts: [], names: [], fields: [], displays: [] };
  const places = new Set<string>();
  for await (const pages of runs) {
    for (const page of pages) {
      for (const subheader of page.subheaders) {
        if (subheader.isCompressed || subheader.length < 2 * header.word) continue;
        const bytes = page.bytes.subarray(subheader.at, subheader.at + subheader.length);
        const numbers = numbersOf(bytes, header);
        const read = SUBHEADERS[signatureOf(numbers, header)];
        const isRow = subheader.mayBeRow && subheader.length === parts.table?.rowLength;
        if (!read || (isRow && isComplete(parts))) continue;
        read(parts, bytes, numbers, header.word);
        places.add(placeOf(page, subheader));
      }
    }
    if (isComplete(parts)) break;
  }
  return { ...assemble(parts), places };
}

/** In 64 bits, a signature is in the low half, but for two that come first in either byte order. */
function signatureOf({ u32 }: Numbers, { isLittleEndian, word }: Header): number {
  const first = u32(0);
  const comesFirst = isLittleEndian || word === 4 || first === TABLE || first === COLUMN_COUNT;
  return comesFirst ? first : u32(4);
}

function* entries(bytes: Buffer, word: number, size: number): Generator<number> {
  for (let at = word + 8; at + size <= bytes.length - word - 4; at += size) yield at;
}

function textReference({ u16 }: Numbers, at: number): TextReference {
  return { block: u16(at), at: u16(at + 2), length: u16(at + 4) };
}

function isComplete({ table, columnCount, texts, names, fields, displays }: Parts): boolean {
  if (!table || columnCount === undefined) return false;
  if ([names, fields, displays].some((list) => list.length < columnCount)) return false;
  const references = [table.label, ...names, ...displays.flatMap(Object.values)];
  return references.every(({ block, length }) => length === 0 || block < texts.length);
}

function assemble(parts: Parts): Omit<Catalogue, 'places'> {
  const { table, columnCount, texts, names, fields, displays } = parts;
  if (!table || table.rows < 0 || names.length !== columnCount || fields.length !== columnCount) {
    throw new Error('The columns are not all described.');
  }
  requireWithin(LIMITS.fields, fields.length);
  const text = ({ block, at, length }: TextReference = NO_TEXT): Buffer =>
    texts[block]?.subarray(at, at + length) ?? Buffer.alloc(0);

  // Fields that overlap could read one field's values under another's name.
  let end = 0;
  for (const { at, width, isNumber } of fields.toSorted((a, b) => a.at - b.at)) {
    if (width > 0 && at < end) throw new Error('Two fields overlap.');
    if (isNumber && (width < 2 || width > 8)) throw new Error('A number has no such width.');
    end = Math.max(end, at + width);
  }
  if (end > table.rowLength) throw new Error('A field lies outside its row.');

  return {
    ...table,
    label: text(table.label),
    compression: texts[0]?.includes('SASYZCR2') ? 'rdc' : 'rle',
    columns: fields.map((field, index) => ({
      ...field,
      name: text(names[index]),
      label: text(displays[index]?.label),
      format: text(displays[index]?.format),
    })),
  };
}
