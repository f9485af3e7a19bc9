// The regular expressions that mean the same in every database.

export type CharacterRange = readonly [low: string, high: string];

export type PatternPart =
  | { readonly kind: 'character'; readonly character: string }
  | {
      readonly kind: 'set';
      readonly isNegated: boolean;
      readonly ranges: readonly CharacterRange[];
    }
  /** An opening bracket. */
  | { readonly kind: 'group'; readonly isNumbered: boolean }
  /** A closing bracket, `|`, `^`, `$` or a repetition. */
  | { readonly kind: 'mark'; readonly mark: string };

/** A mistake within a text that has a grammar of its own, with its offsets in that text. */
export class TextError extends Error {
  readonly start: number;
  readonly end: number;

  constructor(message: string, start: number, length: number) {
    super(message);
    this.start = start;
    this.end = start + length;
  }
}

const MOST_REPEATS = 255;
const TOKEN = /\[\^?(?:\\.|[^\]\\])*\]|\(\?[^:]?:?|\{\d+(?:,\d*)?\}|\\.|./gsu;
const IN_SET = /(\\.|[^\\])(?:-(\\.|[^\\]))?/gsu;

const single = (character: string): CharacterRange => [character, character];
const DIGITS: CharacterRange = ['0', '9'];
const CLASSES: Readonly<Record<string, readonly CharacterRange[]>> = {
  d: [DIGITS],
  w: [DIGITS, ['A', 'Z'], ['a', 'z'], single('_')],
  s: [...' \t\n\r'].map(single),
};
const CONTROLS: Readonly<Record<string, string>> = { t: '\t', n: '\n', r: '\r' };

type Refuse = (message: string) => never;

/** Throws a `TextError` at the first thing that is wrong, or that some database lacks. */
export function parsePattern(pattern: string): PatternPart[] {
  const parts: PatternPart[] = [];
  const open: number[] = [];
  for (const { 0: token, index } of pattern.matchAll(TOKEN)) {
    const refuse: Refuse = (message) => {
      throw new TextError(message, index, token.length);
    };
    const part = partOf(token, refuse);
    if (isRepetition(part)) checkRepetition(token, parts.at(-1), refuse);
    if (/^[|)]$/.test(token) && startsChoice(parts.at(-1))) {
      refuse('Something must come before this. Mark what may be left out with ?.');
    }
    if (part.kind === 'group') open.push(index);
    if (token === ')' && open.pop() === undefined) refuse('No "(" belongs to this. Write \\).');
    parts.push(part);
  }
  const [unclosed] = open;
  if (unclosed !== undefined) throw new TextError('This "(" is never closed.', unclosed, 1);
  if (startsChoice(parts.at(-1))) {
    throw new TextError('The pattern is not complete.', Math.max(0, pattern.length - 1), 1);
  }
  return parts;
}

export function countGroups(pattern: string): number {
  return parsePattern(pattern).filter((part) => part.kind === 'group' && part.isNumbered).length;
}

function partOf(token: string, refuse: Refuse): PatternPart {
  if (token === '(' || token === '(?:') return { kind: 'group', isNumbered: token === '(' };
  if (token.startsWith('(?')) {
    refuse('Not every database has flags, named groups or look-around. Use (…) or (?:…).');
  }
  if (token === '[' || token === '{') refuse(`This "${token}" is not complete. Write \\${token}.`);
  if (/^[)|^$*+?]$/.test(token)) return { kind: 'mark', mark: token };
  // DuckDB takes {01} for those four characters.
  if (token.startsWith('{')) return { kind: 'mark', mark: token.replace(/\b0+(?=\d)/g, '') };
  if (token === '.') return { kind: 'set', isNegated: true, ranges: [single('\n')] };
  if (token.startsWith('[')) return setOf(token, refuse);
  const ranges = token.startsWith('\\') && CLASSES[token.slice(1).toLowerCase()];
  if (ranges) return { kind: 'set', isNegated: token !== token.toLowerCase(), ranges };
  return { kind: 'character', character: characterOf(token, refuse) };
}

function setOf(token: string, refuse: Refuse): PatternPart {
  const isNegated = token.startsWith('[^');
  const inside = token.slice(isNegated ? 2 : 1, -1);
  if (inside === '') refuse('These brackets are empty. Write a bracket within them as \\].');
  if (inside.includes('[:')) refuse('Not every database has named classes. Write [A-Za-z] or \\d.');
  const ranges = [...inside.matchAll(IN_SET)].flatMap(([, first = '', last]): CharacterRange[] => {
    const known = first.startsWith('\\') && CLASSES[first.slice(1)];
    if (known && last) refuse('Put the "-" last within the brackets.');
    if (known) return [...known];
    const [low, high] = [characterOf(first, refuse), characterOf(last ?? first, refuse)];
    if ((low.codePointAt(0) ?? 0) > (high.codePointAt(0) ?? 0)) {
      refuse(`The range ${low}-${high} runs backwards.`);
    }
    return [[low, high]];
  });
  return { kind: 'set', isNegated, ranges };
}

function characterOf(token: string, refuse: Refuse): string {
  if (!token.startsWith('\\')) return token;
  const escaped = token.slice(1);
  if (escaped === '') refuse('Write a backslash twice.');
  if (!/[\p{L}\p{N}]/u.test(escaped)) return escaped;
  return (
    CONTROLS[escaped] ??
    refuse(`Not every database has ${token} here. All have \\d, \\w, \\s, \\t, \\n and \\r.`)
  );
}

function isRepetition(part: PatternPart): boolean {
  return part.kind === 'mark' && /^[*+?{]/.test(part.mark);
}

function startsChoice(last: PatternPart | undefined): boolean {
  return !last || last.kind === 'group' || (last.kind === 'mark' && last.mark === '|');
}

function checkRepetition(token: string, last: PatternPart | undefined, refuse: Refuse): void {
  if (last && isRepetition(last)) {
    refuse('Not every database can repeat as little as possible. Say what ends it, as in [^,]*.');
  }
  if (!last || last.kind === 'group' || (last.kind === 'mark' && last.mark !== ')')) {
    refuse(`There is nothing to repeat here. For the character itself, write \\${token[0]}.`);
  }
  const [least = 0, most = least] = (token.match(/\d+/g) ?? []).map(Number);
  if (most > MOST_REPEATS || least > most) refuse(`Count upwards, to at most ${MOST_REPEATS}.`);
}
