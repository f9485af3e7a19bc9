import { withoutExtension } from '../profile/table-name.ts';

/** A name in which `*` stands for any text. Letter case is ignored. */
export interface Pattern {
  readonly text: string;
  matches(name: string): boolean;
}

export function parsePatterns(texts: readonly string[]): Pattern[] {
  return texts.map((text) => {
    const parts = text.toLowerCase().split('*');
    return { text, matches: (name) => hasParts(name.toLowerCase(), parts) };
  });
}

/** A file may be named with or without its extension. */
export function matchesTable(patterns: readonly Pattern[], table: string): boolean {
  return patterns.some(({ matches }) => matches(table) || matches(withoutExtension(table)));
}

/** By `table.field`, or by the field's name alone. */
export function matchesField(patterns: readonly Pattern[], table: string, field: string): boolean {
  return patterns.some(({ text, matches }) =>
    text.includes('.')
      ? [field, `${table}.${field}`, `${withoutExtension(table)}.${field}`].some(matches)
      : matches(field),
  );
}

function hasParts(name: string, [first = '', ...rest]: readonly string[]): boolean {
  const last = rest.pop();
  if (last === undefined) return name === first;
  if (!name.startsWith(first)) return false;
  let at = first.length;
  for (const part of rest) {
    const found = name.indexOf(part, at);
    if (found === -1) return false;
    at = found + part.length;
  }
  return name.slice(at).endsWith(last);
}
