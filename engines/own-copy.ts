/** V8 copies a shorter slice itself. */
const SHORTEST_SLICE = 13;

/** For text that is kept: a slice would hold the whole piece of the file that it was cut from. */
export function ownCopy(text: string): string {
  return text.length < SHORTEST_SLICE ? text : Buffer.from(text, 'utf16le').toString('utf16le');
}
