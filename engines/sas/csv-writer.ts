import { sumBy } from 'es-toolkit/math';
import { requireWithin } from '../../spec/limits/limit-failure.ts';
import { LIMITS } from '../../spec/limits/limits.ts';
import { COMMA, LINE_FEED, QUOTE, SPACE } from '../delimited/csv-bytes.ts';
import { inQuotes } from '../delimited/csv-line.ts';
import type { StoredColumn } from './catalogue.ts';
import type { Decode } from './encodings.ts';
import type { NumberText } from './number-text.ts';

interface Cell extends Pick<StoredColumn, 'at' | 'width' | 'isNumber'> {
  /** Undefined for a number that is no date or time. */
  readonly numberText?: NumberText;
}

const ZERO = 0x30;
const POINT = 0x2e;
const FOUR_SPACES = 0x20202020;
const LONGEST_NUMBER = 32;

/** Turns stored rows into CSV. Plain text and short numbers never become strings on the way. */
export class CsvWriter {
  readonly #cells: readonly Cell[];
  readonly #isLittleEndian: boolean;
  readonly #decode: Decode;
  readonly #longestLine: number;
  readonly #double = new DataView(new ArrayBuffer(8));
  #out = Buffer.alloc(0);
  #outView = viewOf(this.#out);
  #length = 0;
  #source: Buffer = Buffer.alloc(0);
  #sourceView = viewOf(this.#source);

  constructor(cells: readonly Cell[], isLittleEndian: boolean, decode: Decode) {
    // Copies that all have one shape keep the loop over them quick.
    this.#cells = cells.map(({ at, width, isNumber, numberText }) => ({
      at,
      width,
      isNumber,
      numberText,
    }));
    this.#isLittleEndian = isLittleEndian;
    this.#decode = decode;
    // A stored byte becomes at most three of UTF-8.
    this.#longestLine = 1 + sumBy(cells, ({ width }) => 3 * width + LONGEST_NUMBER);
  }

  get length(): number {
    return this.#length;
  }

  write(bytes: Buffer, rowAt: number): void {
    if (this.#length + this.#longestLine > this.#out.length) {
      // It is emptied between pages, and compressed rows can be thousands of times their size.
      requireWithin(LIMITS.sasPage, this.#length);
      const room = Math.min(2 * this.#out.length, LIMITS.sasPage.most) + this.#longestLine;
      this.#out = Buffer.concat([this.#out], room);
      this.#outView = viewOf(this.#out);
    }
    if (bytes !== this.#source) {
      this.#source = bytes;
      this.#sourceView = viewOf(bytes);
    }
    const out = this.#out;
    let to = this.#length;
    for (const cell of this.#cells) {
      const start = rowAt + cell.at;
      to = cell.isNumber
        ? this.#writeNumber(this.#readNumber(start, cell.width), cell.numberText, to)
        : this.#writeText(start, start + cell.width, to);
      out[to++] = COMMA;
    }
    if (to > this.#length) to--;
    out[to++] = LINE_FEED;
    this.#length = to;
  }

  /** Returns what was written, and starts afresh. */
  take(): Buffer {
    const written = Buffer.from(this.#out.subarray(0, this.#length));
    this.#length = 0;
    return written;
  }

  /** A short number is a double without its least significant bytes. */
  #readNumber(start: number, width: number): number {
    if (width === 8) return this.#sourceView.getFloat64(start, this.#isLittleEndian);
    const shift = this.#isLittleEndian ? 8 - width : 0;
    this.#double.setFloat64(0, 0);
    for (let byte = 0; byte < width; byte++) {
      this.#double.setUint8(shift + byte, this.#sourceView.getUint8(start + byte));
    }
    return this.#double.getFloat64(0, this.#isLittleEndian);
  }

  /** Every kind of missing value is NaN. */
  #writeNumber(value: number, numberText: NumberText | undefined, at: number): number {
    if (Number.isNaN(value)) return at;
    const out = this.#out;
    if (!numberText && value >= 0 && value < 2 ** 31) {
      const whole = value | 0;
      if (whole === value) return writeDigits(out, whole, at);
      const cents = Math.round((value - whole) * 100);
      if ((whole * 100 + cents) / 100 === value) {
        let to = writeDigits(out, whole, at);
        out[to++] = POINT;
        out[to++] = ZERO + ((cents / 10) | 0);
        if (cents % 10 > 0) out[to++] = ZERO + (cents % 10);
        return to;
      }
    }
    const text = numberText ? numberText(value) : String(value);
    for (let index = 0; index < text.length; index++) out[at + index] = text.charCodeAt(index);
    return at + text.length;
  }

  /** Text is padded to its width with spaces, or by other programs with zeros. */
  #writeText(start: number, paddedEnd: number, at: number): number {
    const source = this.#sourceView;
    const out = this.#outView;
    let end = paddedEnd;
    while (end - 4 >= start && (source.getInt32(end - 4, true) & ~FOUR_SPACES) === 0) end -= 4;
    while (end > start && (source.getUint8(end - 1) & ~SPACE) === 0) end--;

    let from = start;
    let to = at;
    for (; from + 4 <= end; from += 4, to += 4) {
      const four = source.getInt32(from, true);
      if (needsCare(four)) return this.#writeQuoted(start, end, at);
      out.setInt32(to, four, true);
    }
    for (; from < end; from++, to++) {
      const byte = source.getUint8(from);
      if (needsCare(byte | (FOUR_SPACES << 8))) return this.#writeQuoted(start, end, at);
      out.setUint8(to, byte);
    }
    return to;
  }

  #writeQuoted(start: number, end: number, at: number): number {
    const source = this.#source;
    const out = this.#out;
    let to = at;
    out[to++] = QUOTE;
    for (let from = start; from < end; from++) {
      const byte = source[from] ?? 0;
      if (byte > 0x7f) {
        const text = this.#decode(source.subarray(start, end));
        return at + out.write(inQuotes(text), at);
      }
      if (byte === QUOTE) out[to++] = QUOTE;
      out[to++] = byte;
    }
    out[to++] = QUOTE;
    return to;
  }
}

/**
 * Whether one of four bytes is beyond ASCII, a control character, a quote or a comma. Subtracting
 * from an ASCII byte sets its top bit exactly when the byte was the smaller.
 */
function needsCare(four: number): boolean {
  const controls = four - FOUR_SPACES;
  const quotes = (four ^ 0x22222222) - 0x01010101;
  const commas = (four ^ 0x2c2c2c2c) - 0x01010101;
  return ((four | controls | quotes | commas) & (0x80808080 | 0)) !== 0;
}

function writeDigits(out: Buffer, whole: number, at: number): number {
  let end = at + 1;
  for (let rest = whole; rest >= 10; rest = (rest / 10) | 0) end++;
  for (let to = end - 1, rest = whole; to >= at; to--, rest = (rest / 10) | 0) {
    out[to] = ZERO + (rest % 10);
  }
  return end;
}

function viewOf(bytes: Buffer): DataView {
  return new DataView(bytes.buffer, bytes.byteOffset, bytes.length);
}
