// Writes a .sas7bdat without the code under test. `readstat` reads what it writes.

const MAGIC = 'c2ea8160b31411cfbd92080009c7318c181f1011';
const HEADER_BYTES = 1024;
const [META, DATA] = [0, 0x100];
const COMPRESSIONS = { rle: 'SASYZCRL', rdc: 'SASYZCR2' };

/**
 * A table of one text column. With a `compression`, the rows are given as they are stored, and
 * `width` is their length when expanded.
 */
export function sasFile({ rows, width, compression, word = 4, isBig = false, pageSize = 8192 }) {
  const write = (bytes, at, size, value) => {
    const all = Buffer.alloc(8);
    all.writeBigInt64LE(BigInt(value));
    (isBig ? all.subarray(0, size).reverse() : all.subarray(0, size)).copy(bytes, at);
  };
  /** Each number is its place, size and value. */
  const block = (length, ...numbers) => {
    const bytes = Buffer.alloc(length);
    for (const number of numbers) write(bytes, ...number);
    return bytes;
  };

  function page(type, subheaders, plainRows = []) {
    const count = subheaders.length;
    const bytes = block(pageSize, [4 * word, 2, type], [4 * word + 2, 2, count + plainRows.length]);
    write(bytes, 4 * word + 4, 2, count);
    let end = pageSize;
    for (const [index, { content, state = 0, kind = 0 }] of subheaders.entries()) {
      const pointer = 4 * word + 8 + 3 * word * index;
      end -= content.length;
      content.copy(bytes, end);
      write(bytes, pointer, word, end);
      write(bytes, pointer + word, word, content.length);
      bytes.set([state, kind], pointer + 2 * word);
    }
    Buffer.concat(plainRows).copy(bytes, 4 * word + 8);
    return bytes;
  }

  const text = block(word + 48, [0, word, -3], [word, 2, 48 - word - 4]);
  text.write(COMPRESSIONS[compression] ?? '', word + 12);
  text.write('note', word + 36);
  const rest = 2 * word + 12;
  const tableBytes = word === 4 ? 480 : 808;
  const description = [
    block(
      tableBytes,
      [0, 4, 0xf7f7f7f7],
      [5 * word, word, width],
      [6 * word, word, rows.length],
      [tableBytes - 116, 2, 12],
      [tableBytes - 114, 2, compression ? 8 : 0],
    ),
    block(3 * word, [0, 4, 0xf6f6f6f6], [word, word, 1]),
    text,
    block(rest + 8, [0, word, -1], [word, 2, 16], [word + 10, 2, 36], [word + 12, 2, 4]),
    block(
      rest + word + 8,
      [0, word, -4],
      [word, 2, word + 16],
      [2 * word + 8, 4, width],
      [2 * word + 14, 1, 2],
    ),
    block(3 * word + 40, [0, word, -1026]),
  ];

  const longest = rows.reduce((most, row) => Math.max(most, row.length), 0);
  const perPage = Math.min(65_535, Math.floor((pageSize - 64) / (longest + 3 * word)));
  const pages = [
    page(
      META,
      description.map((content) => ({ content })),
    ),
  ];
  for (let first = 0; first < rows.length; first += perPage) {
    const some = rows.slice(first, first + perPage);
    const packed = some.map((content) => ({ content, state: 4, kind: 1 }));
    pages.push(compression ? page(META, packed) : page(DATA, [], some));
  }

  const shift = word === 8 ? 4 : 0;
  const header = block(
    HEADER_BYTES,
    ...[32, 35].map((at) => [at, 1, word === 8 ? 0x33 : 0x22]),
    [37, 1, Number(!isBig)],
    [70, 1, 20],
    [196 + shift, 4, HEADER_BYTES],
    [200 + shift, 4, pageSize],
    [204 + shift, word, pages.length],
  );
  header.write(MAGIC, 12, 'hex');
  header.write('9.0401M0', 212 + shift + word);
  return Buffer.concat([header, ...pages]);
}
