/** Fills `row` from `source[start, end)`, and returns how many bytes the source stood for. */
type Decompress = (source: Buffer, start: number, end: number, row: Buffer) => number;

// What commands 5 to 7, and 13 to 15, repeat.
const FILLERS = Buffer.from('@ \0');

/** `COMPRESS=CHAR`. A control byte holds a command and a count. */
export const expandRle: Decompress = (source, start, end, row) => {
  let from = start;
  let to = 0;
  while (from < end && to <= row.length) {
    const control = source[from++] ?? 0;
    const command = control >> 4;
    const count = control & 15;
    let length: number;
    let repeated: number | undefined;
    if (command >= 12) {
      length = count + (command === 12 ? 3 : 2);
      repeated = command === 12 ? source[from++] : FILLERS[command - 13];
    } else if (command >= 8) {
      length = count + 1 + 16 * (command - 8);
    } else if (command >= 4) {
      length = 256 * count + (source[from++] ?? 0) + (command === 4 ? 18 : 17);
      repeated = command === 4 ? source[from++] : FILLERS[command - 5];
    } else if (command === 2) {
      length = count + 96;
    } else if (command < 2) {
      length = 4096 * command + 256 * count + (source[from++] ?? 0) + 64;
    } else {
      throw new Error('A compressed row holds an unknown command.');
    }
    // Runs are short, and a loop beats a call into the runtime.
    const stop = to + length;
    if (repeated === undefined) while (to < stop) row[to++] = source[from++] ?? 0;
    else while (to < stop) row[to++] = repeated;
  }
  if (from > end) throw new Error('A compressed row ends within a command.');
  return to;
};

/** `COMPRESS=BINARY`. Each bit of a 16-bit word says whether an item is a byte or a command. */
export const expandRdc: Decompress = (source, start, end, row) => {
  let from = start;
  let to = 0;
  let flags = 0;
  for (let flag = 0; from < end && to <= row.length; flag >>= 1) {
    if (flag === 0) {
      flags = source.readUInt16BE(from);
      from += 2;
      flag = 0x8000;
    }
    const first = source[from++] ?? 0;
    if ((flags & flag) === 0) {
      row[to++] = first;
      continue;
    }
    const command = first >> 4;
    const count = (first & 15) + 3 + (command === 0 ? 0 : 16 * (source[from++] ?? 0));
    if (command < 2) {
      const repeated = source[from++] ?? 0;
      for (const stop = to + count + 16 * command; to < stop; ) row[to++] = repeated;
    } else {
      if (count > to) throw new Error('A compressed row refers to bytes before its start.');
      const stop = to + (command === 2 ? (source[from++] ?? 0) + 16 : command);
      for (; to < stop; to++) row[to] = row[to - count] ?? 0;
    }
  }
  if (from > end) throw new Error('A compressed row ends within a command.');
  return to;
};
