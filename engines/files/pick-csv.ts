import { COMMA, LINE_FEED, QUOTE } from '../delimited/csv-bytes.ts';

/**
 * Some rows and fields of CSV that Warren wrote, without making a string of each. `takes` is asked
 * once for each of the `rows`. A row that is too short for one of the `places` is empty there.
 */
export function pickCsv(
  csv: Buffer,
  rows: number,
  places: readonly number[],
  takes: () => boolean,
): Buffer {
  const mostCopies = 1 + places.length - new Set(places).size;
  const picked = Buffer.allocUnsafe(mostCopies * csv.length + rows * places.length);
  const starts = [0];
  let length = 0;
  for (let row = 0; row < rows; row++) {
    const width = findFields(csv, starts);
    if (takes()) {
      const rowStart = length;
      for (const place of places) {
        const end = place < width ? (starts[place + 1] ?? 0) - 1 : 0;
        for (let at = starts[place] ?? 0; at < end; at++) picked[length++] = csv[at] ?? 0;
        picked[length++] = COMMA;
      }
      if (length > rowStart) length--;
      picked[length++] = LINE_FEED;
    }
    starts[0] = starts[width] ?? 0;
  }
  return picked.subarray(0, length);
}

/** Given where a row starts, adds where its other fields and the next row do. Returns its width. */
function findFields(csv: Buffer, starts: number[]): number {
  let width = 0;
  let isInQuotes = false;
  for (let at = starts[0] ?? 0; at < csv.length; at++) {
    const byte = csv[at];
    if (byte === QUOTE) isInQuotes = !isInQuotes;
    else if (!isInQuotes && (byte === COMMA || byte === LINE_FEED)) {
      starts[++width] = at + 1;
      if (byte === LINE_FEED) break;
    }
  }
  return width;
}
