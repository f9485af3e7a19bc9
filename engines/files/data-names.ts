import { identifierInValue } from '../../spec/disclosure/identifiers/by-value.ts';

const SIGNS = [
  /^[^\p{L}]*\d[^\p{L}]*$/u, // A number or a date
  /\d{5}|\d{2,4}[-/.]\d\d?[-/.]\d/, // One within a longer key
  /^\p{L}{1,3}[-_ ]?\d{4}$/u, // P0001
  /[\da-f]{8}-[\da-f]{4}-/i, // A UUID
  /^(?=.*\d)[\da-f]{8,}$/i, // A hash
  /^(?=[\w-]{16,}$)(?:\D*\d+[a-zA-Z]){3}/, // A random id
  /^.{100}/s, // A sentence
];

/** Whether a name from inside a file may be someone's data. Names are published as they are. */
export function looksLikeData(name: string): boolean {
  return SIGNS.some((sign) => sign.test(name)) || identifierInValue(name) !== undefined;
}
