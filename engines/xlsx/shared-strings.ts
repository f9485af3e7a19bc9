import { CellText } from './cell-text.ts';
import { walkXml } from './walk-xml.ts';

export type SharedStrings = (index: number) => string;

const BLOCK_SIZE = 1024;

/**
 * Excel keeps the text of all sheets in one list, which in a large report holds millions of values.
 * The overview needs few of them, so the list is cut into blocks that are parsed on first use.
 */
export function sharedStrings(xml: Buffer): SharedStrings {
  const prefix = /<(\w+:)?sst\b/.exec(xml.toString('latin1', 0, 1024))?.[1] ?? '';
  const bounds = [...blockStarts(xml, `<${prefix}si`), xml.lastIndexOf(`</${prefix}sst`)];
  const blocks: string[][] = [];

  return (index) => {
    const block = Math.floor(index / BLOCK_SIZE);
    blocks[block] ??= parseItems(xml.subarray(bounds[block], bounds[block + 1]));
    const text = blocks[block][index % BLOCK_SIZE];
    if (text === undefined) throw new RangeError(`There is no shared string ${index}.`);
    return text;
  };
}

function* blockStarts(xml: Buffer, itemTag: string): Generator<number> {
  const tag = Buffer.from(itemTag);
  let items = 0;
  for (let at = xml.indexOf(tag); at >= 0; at = xml.indexOf(tag, at + 1)) {
    if (items++ % BLOCK_SIZE === 0) yield at;
  }
}

function parseItems(items: Buffer): string[] {
  const strings: string[] = [];
  const text = new CellText();
  walkXml(Buffer.concat([Buffer.from('<block>'), items, Buffer.from('</block>')]), {
    open: (element) => text.open(element),
    text: (content) => text.append(content),
    close(element) {
      text.close(element);
      if (element === 'si') strings.push(text.take());
    },
  });
  return strings;
}
