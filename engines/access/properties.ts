import iconv from 'iconv-lite';

/** The text properties of a table's columns, by column. The table's own are under ''. */
type Properties = ReadonlyMap<string, ReadonlyMap<string, string>>;

const NAMES = 0x80;
const TEXT_TYPES = [10, 12];

/** Reads a table's `LvProp`: a block of property names, then a block of values for each column. */
export function parseProperties(bytes: Buffer): Properties {
  const encoding = bytes.toString('latin1', 0, 3) === 'KKD' ? 'windows-1252' : 'utf-16le';
  const textAt = (part: Buffer, at: number): string =>
    iconv.decode(part.subarray(at + 2, at + 2 + part.readUInt16LE(at)), encoding);

  const names: string[] = [];
  const properties = new Map<string, Map<string, string>>();
  for (const block of parts(bytes.subarray(4), 4)) {
    const body = block.subarray(6);
    if (block.readUInt16LE(4) === NAMES) {
      for (let at = 0; at < body.length; at += 2 + body.readUInt16LE(at)) {
        names.push(textAt(body, at));
      }
    } else if (body.length > 0) {
      const column = textAt(body, 4);
      const own = properties.get(column) ?? new Map<string, string>();
      properties.set(column, own);
      for (const entry of parts(body.subarray(body.readUInt32LE(0)), 2)) {
        if (!TEXT_TYPES.includes(entry.readUInt8(3))) continue;
        own.set(names[entry.readUInt16LE(4)] ?? '', textAt(entry, 6));
      }
    }
  }
  return properties;
}

/** Each part starts with its own length. */
function* parts(bytes: Buffer, lengthBytes: number): Generator<Buffer> {
  for (let at = 0; at + lengthBytes <= bytes.length; ) {
    const length = bytes.readUIntLE(at, lengthBytes);
    if (length <= lengthBytes) return;
    yield bytes.subarray(at, at + length);
    at += length;
  }
}
