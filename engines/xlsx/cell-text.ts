import { requireWithin } from '../../spec/limits/limit-failure.ts';
import { LIMITS } from '../../spec/limits/limits.ts';

/** Gathers the text of one cell or shared string from the XML events within it. */
export class CellText {
  #text = '';
  #inText = false;
  #inPronunciation = false;

  open(element: string): void {
    if (element === 'rPh') this.#inPronunciation = true;
    this.#inText = (element === 't' || element === 'v') && !this.#inPronunciation;
  }

  close(element: string): void {
    if (element === 'rPh') this.#inPronunciation = false;
    this.#inText = false;
  }

  append(text: string): void {
    if (!this.#inText) return;
    this.#text += text;
    requireWithin(LIMITS.cell, this.#text.length);
  }

  /** Returns the text, and starts afresh. */
  take(): string {
    const text = this.#text;
    this.#text = '';
    return unescapeCharacters(text);
  }
}

/** A workbook writes the characters that XML cannot hold as `_xHHHH_`. */
export function unescapeCharacters(text: string): string {
  if (!text.includes('_x')) return text;
  return text.replace(/_x([\da-fA-F]{4})_/g, (_, hex) => String.fromCharCode(Number(`0x${hex}`)));
}
