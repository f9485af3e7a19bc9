import { StringDecoder } from 'node:string_decoder';
import { Parser } from 'saxen';
import { requireWithin } from '../../spec/limits/limit-failure.ts';
import { LIMITS } from '../../spec/limits/limits.ts';

/** Elements are named without their prefix. Attributes come undecoded: see `decodeXml`. */
export interface XmlVisitor {
  open(element: string, attributes: () => Readonly<Record<string, string>>): void;
  close?(element: string): void;
  text?(text: string): void;
  /** Asked now and then. The walk ends early once it is true. */
  hasEnough?(): boolean;
}

/** A sheet can be longer than the longest string, so it is decoded piece by piece. */
const CHUNK_BYTES = 1 << 15;

/** As in `&#65279;`. */
const MOST_BYTES_PER_CHARACTER = 8;

const TAG_END = '>'.charCodeAt(0);

const ENTITIES: Readonly<Record<string, string>> = {
  amp: '&',
  lt: '<',
  gt: '>',
  quot: '"',
  apos: "'",
};

export function walkXml(xml: Buffer, visitor: XmlVisitor): void {
  const walker = xmlWalker(visitor);
  for (let start = 0; start < xml.length; start += CHUNK_BYTES) {
    if (visitor.hasEnough?.()) return;
    walker.write(xml.subarray(start, start + CHUNK_BYTES));
  }
  walker.end();
}

/** For XML that comes piece by piece. */
export function xmlWalker(visitor: XmlVisitor): { write(piece: Buffer): void; end(): void } {
  const parser = new Parser();
  let depth = 0;
  // The parser holds a text or a tag until it ends, and searches it again for each piece.
  let heldBytes = 0;
  parser.on('openTag', (name, attributes) => {
    heldBytes = 0;
    requireWithin(LIMITS.nesting, ++depth);
    visitor.open(localName(name), attributes);
  });
  parser.on('closeTag', (name) => {
    heldBytes = 0;
    depth--;
    visitor.close?.(localName(name));
  });
  parser.on('text', (text) => visitor.text?.(decodeXml(text)));
  parser.on('cdata', (text) => visitor.text?.(text));

  const decoder = new StringDecoder();
  let unfinished: Buffer = Buffer.alloc(0);
  return {
    write(piece): void {
      requireWithin(LIMITS.cell, heldBytes / MOST_BYTES_PER_CHARACTER);
      heldBytes += piece.length;
      // Once a piece has ended within a tag, V8 compiles the parser's inner loop to slower code.
      const cut = piece.lastIndexOf(TAG_END) + 1 || piece.length;
      parser.write(decoder.write(Buffer.concat([unfinished, piece.subarray(0, cut)])));
      unfinished = piece.subarray(cut);
    },
    end(): void {
      parser.write(decoder.write(unfinished));
      parser.end();
    },
  };
}

/** The attributes of each element of that name. */
export function elements(xml: Buffer, name: string): Readonly<Record<string, string>>[] {
  const found: Readonly<Record<string, string>>[] = [];
  walkXml(xml, {
    open(element, attributes) {
      if (element === name) found.push(attributes());
    },
  });
  return found;
}

/** saxen's own decoder garbles references above U+FFFF and leaves line ends as they are. */
export function decodeXml(raw: string): string {
  if (!raw.includes('&') && !raw.includes('\r')) return raw;
  return raw.replace(/\r\n?|&(?:#(x[\da-fA-F]+|\d+)|(amp|lt|gt|quot|apos));/g, (_, code, name) => {
    if (code) return String.fromCodePoint(Number(`0${code}`));
    return ENTITIES[name] ?? '\n';
  });
}

function localName(name: string): string {
  // Nearly all of a sheet's names are `c`, `v`, `t` or `si`, too short for a prefix.
  return name.length < 3 ? name : name.slice(name.indexOf(':') + 1);
}
