const LONGEST_IN_BYTES = 200;
export const DEVICE_IN_WINDOWS = /^(con|prn|aux|nul|com\d|lpt\d)(?=\.|$)/i;

/** The text as the name of a file that any system can hold, with room left for an extension. */
export function fileName(text: string): string {
  const safe = text
    .replace(/[<>:"/\\|?*\p{C}]|^[. ]|[. ]$/gu, '_')
    .replace(DEVICE_IN_WINDOWS, '$1_');
  const { read } = new TextEncoder().encodeInto(safe, new Uint8Array(LONGEST_IN_BYTES));
  return safe.slice(0, read) || '_';
}
