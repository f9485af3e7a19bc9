import { CellText } from './cell-text.ts';
import { walkXml, type XmlVisitor, xmlWalker } from './walk-xml.ts';

export type SharedStrings = (index: number) => string;

/** Small, since the top of a value list refers to texts all over the list. */
const BLOCK_SIZE = 32;

/**
 * Excel keeps the text of all sheets in one list, which in a large report holds millions of values.
 * The overview needs few of them, so the list is cut into blocks that are parsed on first use.
 */
export function sharedStrings(xml: Buffer): SharedStrings {
  const prefix = /<(\w+:)?sst\b/.exec(xml.toString('latin1', 0, 1024))?.[1] ?? '';
  const first = xml.indexOf(`<${prefix}si`);
  // Within CDATA or a comment, what looks like the start of an item is none.
  const blockSize = xml.includes('<!', first) ? Number.MAX_SAFE_INTEGER : BLOCK_SIZE;
  const starts = [...blockStarts(xml, `<${prefix}si`, blockSize)];
  const end = xml.lastIndexOf(`</${prefix}sst`);
  const blocks = starts.map((): string[] | undefined => undefined);

  return (index) => {
    const block = Math.floor(index / blockSize);
    if (block in starts)
      blocks[block] ??= parseItems(xml.subarray(starts[block], starts[block + 1] ?? end));
    return blocks[block]?.[index % blockSize] ?? missing(index);
  };
}

/** Parses the whole list at once, so that its XML is never held. */
export async function allSharedStrings(xml: AsyncIterable<Buffer>): Promise<SharedStrings> {
  const strings: string[] = [];
  const walker = xmlWalker(itemVisitor(strings));
  for await (const piece of xml) walker.write(piece);
  walker.end();
  return (index) => strings[index] ?? missing(index);
}

function missing(index: number): never {
  throw new RangeError(`There is no shared string ${index}.`);
}

function* blockStarts(xml: Buffer, itemTag: string, blockSize: number): Generator<number> {
  const tag = Buffer.from(itemTag);
  let items = 0;
  for (let at = xml.indexOf(tag); at >= 0; at = xml.indexOf(tag, at + 1)) {
    if (items++ % blockSize === 0) yield at;
  }
}

function parseItems(items: Buffer): string[] {
  const strings: string[] = [];
  const xml = Buffer.concat([Buffer.from('<block>'), items, Buffer.from('</block>')]);
  walkXml(xml, itemVisitor(strings));
  return strings;
}

function itemVisitor(strings: string[]): XmlVisitor {
  const text = new CellText();
  return {
    open: (element) => text.open(element),
    text: (content) => text.append(content),
    close(element): void {
      text.close(element);
      if (element === 'si') strings.push(text.take());
    },
  };
}
