import type { StoredColumn } from './catalogue.ts';
import type { Decode } from './encodings.ts';
import type { NumberText } from './number-text.ts';

export interface Cell extends Pick<StoredColumn, 'at' | 'width' | 'isNumber'> {
  readonly numberText: NumberText;
}

const [SPACE, QUOTE, COMMA, LINE_FEED] = [0x20, 0x22, 0x2c, 0x0a];
const LONGEST_NUMBER = 32;

/** Turns stored rows into CSV. ASCII text goes from byte to byte, and never becomes a string. */
export class CsvWriter {
  readonly #cells: readonly Cell[];
  readonly #isLittleEndian: boolean;
  readonly #decode: Decode;
  readonly #longestLine: number;
  readonly #double = new DataView(new ArrayBuffer(8));
  #out = Buffer.alloc(0);
  #length = 0;

  constructor(cells: readonly Cell[], isLittleEndian: boolean, decode: Decode) {
    this.#cells = cells;
    this.#isLittleEndian = isLittleEndian;
    this.#decode = decode;
    // A stored byte becomes at most three of UTF-8.
    this.#longestLine = cells.reduce((sum, { width }) => sum + 3 * width + LONGEST_NUMBER, 1);
  }

  get length(): number {
    return this.#length;
  }

  write(bytes: Buffer, rowAt: number): void {
    if (this.#length + this.#longestLine > this.#out.length) {
      this.#out = Buffer.concat([this.#out], 2 * this.#out.length + this.#longestLine);
    }
    const out = this.#out;
    let to = this.#length;
    for (const cell of this.#cells) {
      const start = rowAt + cell.at;
      to = cell.isNumber
        ? this.#writeNumber(bytes, start, cell, to)
        : this.#writeText(bytes, start, start + cell.width, to);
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

  /** A short number is a double without its least significant bytes. Every missing value is NaN. */
  #writeNumber(bytes: Buffer, start: number, { width, numberText }: Cell, at: number): number {
    const double = this.#double;
    const shift = this.#isLittleEndian ? 8 - width : 0;
    double.setFloat64(0, 0);
    for (let byte = 0; byte < width; byte++)
      double.setUint8(shift + byte, bytes[start + byte] ?? 0);
    const value = double.getFloat64(0, this.#isLittleEndian);
    if (Number.isNaN(value)) return at;

    const text = numberText(value);
    const out = this.#out;
    for (let index = 0; index < text.length; index++) out[at + index] = text.charCodeAt(index);
    return at + text.length;
  }

  /** Text is padded to its width with spaces, or by other programs with zeros. */
  #writeText(bytes: Buffer, start: number, paddedEnd: number, at: number): number {
    let end = paddedEnd;
    while (end > start && (bytes[end - 1] === SPACE || bytes[end - 1] === 0)) end--;
    if (end === start) return at;

    const out = this.#out;
    let to = at;
    out[to++] = QUOTE;
    for (let from = start; from < end; from++) {
      const byte = bytes[from] ?? 0;
      if (byte > 0x7f) {
        const text = this.#decode(bytes.subarray(start, end));
        return at + out.write(`"${text.replaceAll('"', '""')}"`, at);
      }
      if (byte === QUOTE) out[to++] = QUOTE;
      out[to++] = byte;
    }
    out[to++] = QUOTE;
    return to;
  }
}
