import { TextError } from './pattern.ts';

const STEP = /\.([\p{L}\p{N}_-]+)|\."([^"'\\*\p{Cc}]+)"|\[(\d{1,9})\]|.+/gsu;

/** The keys and places of a path such as `$.name[0]."given name"`. Throws a `TextError`. */
export function parseJsonPath(path: string): (string | number)[] {
  const message = `Write a path as $.code.coding[0].display, and a key with spaces as $."a key".`;
  if (!/^\$./s.test(path)) throw new TextError(message, 0, path.length);
  return [...path.slice(1).matchAll(STEP)].map(({ 0: token, 1: key, 2: quoted, 3: at, index }) => {
    const step = key ?? quoted ?? (at === undefined ? undefined : Number(at));
    if (step === undefined) throw new TextError(message, index + 1, token.length);
    return step;
  });
}

/** For a path that stands alone, outside an expression. */
export function jsonPathFault(path: string): string | undefined {
  try {
    parseJsonPath(path);
    return undefined;
  } catch (error) {
    if (error instanceof TextError) return error.message;
    throw error;
  }
}
