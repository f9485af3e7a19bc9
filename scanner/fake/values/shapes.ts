import { findIdentifier } from '../../../spec/disclosure/identifiers/find-identifier.ts';
import type { IdentifierKind } from '../../../spec/disclosure/identifiers/identifier.ts';
import { kindInReason } from '../../../spec/disclosure/reasons.ts';
import { keyName } from '../../../spec/relationships/key-names.ts';
import { type Chance, scramble } from '../chance.ts';
import type { Model } from '../column.ts';

const UUID = 'xxxxxxxx-xxxx-xxxx-xxxx-xxxxxxxxxxxx';
const WORDS = 'Aaaaaa aaaa aaaaaaa aa aaaaa aaaaaaaa aaa ';
/** As a fraction of 2 ** 32. Its multiples lie far apart. */
const GOLDEN_RATIO = 0x9e3779b9;
const USUAL_LENGTH = 12;
const LONGEST_TEXT = 120;
/** A domain that is reserved for examples, so that no mail can reach anyone. */
const MAIL_DOMAIN = '@example.org';

/** For a field whose report gives no shape. The first that fits its length is taken. */
const USUAL_SHAPES = new Map<string, readonly string[]>([
  ['national id', ['999-99-9999', '999999999']],
  ['personal name', ['Aaaaaaa']],
  ['phone number', ['999-999-9999', '9999999999']],
  ['email address', [`aaaaaaa.aaaaaa${MAIL_DOMAIN}`, `aaaaa${MAIL_DOMAIN}`]],
  ['street address', ['99 Aaaaaaa Aaaa', '99 Aaaaaa']],
  ['full postcode', ['99999']],
  ['coordinates', ['99.99999']],
] satisfies [IdentifierKind, string[]][]);

const [DIGITS, CONSONANTS, VOWELS] = ['0123456789', 'bdfgklmnprstvz', 'aeiou'];

/** Why the field was withheld or, if it was not, what its name says of it. */
export function identifierKind({
  table,
  field,
}: Pick<Model, 'table' | 'field'>): string | undefined {
  const evidence = { ...field, table: table.name, examples: [], countsPeople: false };
  return kindInReason(field.disclosure?.reason ?? '') ?? findIdentifier(evidence)?.kind;
}

/** The field's shapes, commonest first, in the notation of the Disclosure sheet. */
export function shapesOf(model: Model): [string, ...string[]] {
  const { name, maxLength, disclosure } = model.field;
  const kind = identifierKind(model) ?? '';
  const [first, ...others] = disclosure?.shapes ?? [];
  if (first && kind !== 'email address') return [first, ...others];

  const length = Math.ceil(Math.min(maxLength || USUAL_LENGTH, LONGEST_TEXT));
  const usual = USUAL_SHAPES.get(kind);
  const fitting = usual?.find((shape) => shape.length <= (maxLength || LONGEST_TEXT));
  if (fitting) return [fitting];
  if (kind === 'personal name') return [WORDS.slice(0, length)];
  const isId = usual !== undefined || kind.endsWith('number') || keyName(name).isMarked;
  if (maxLength === UUID.length && isId) return [UUID];
  if (isId) return ['9'.repeat(length)];
  return [
    WORDS.repeat(Math.ceil(length / WORDS.length))
      .slice(0, length)
      .trim(),
  ];
}

/**
 * Fills in a shape such as `999-99-9999`. The first `distinct` indexes give different texts, for
 * which the shape grows by digits if it has too little room.
 */
export function shapeFiller(
  shape: string,
  chance: Chance,
  distinct = 1,
): (index: number) => string {
  const isMail = shape.endsWith(MAIL_DOMAIN);
  const ending = isMail ? MAIL_DOMAIN : '';
  const alphabets = alphabetsOf(shape.slice(0, shape.length - ending.length));
  // The last places spell out the index, and the others are drawn.
  let counted = alphabets.length;
  let room = 1;
  while (room < distinct && counted > 0) room *= alphabets[--counted]?.length ?? 1;
  for (; room < distinct; room *= DIGITS.length) alphabets.push(DIGITS);
  const codes = alphabets.map((alphabet) => alphabet.charCodeAt(0));
  const places = alphabets
    .map((alphabet, at) => ({ at, options: Array.from(alphabet, (it) => it.charCodeAt(0)) }))
    .filter(({ options }) => options.length > 1);
  const drawn = places.filter(({ at }) => at < counted);
  const spelled = places.filter(({ at }) => at >= counted).reverse();
  return (index) => {
    const bits = (chance(index) * 2 ** 32) | 0;
    for (const { at, options } of drawn) {
      const share = scramble(bits ^ Math.imul(at + 1, GOLDEN_RATIO)) >>> 16;
      codes[at] = options[(share * options.length) >>> 16] ?? 0;
    }
    let rest = index;
    for (const { at, options } of spelled) {
      codes[at] = options[rest % options.length] ?? 0;
      rest = (rest / options.length) | 0;
    }
    return String.fromCharCode.apply(null, codes) + ending;
  };
}

/** Consonants and vowels take turns, so that a name can be said aloud. */
function alphabetsOf(shape: string): string[] {
  let run = 0;
  return shape.split('').map((symbol) => {
    run = /a/i.test(symbol) ? run + 1 : 0;
    const letters = run % 2 === 1 ? CONSONANTS : VOWELS;
    if (symbol === 'a') return letters;
    if (symbol === 'A') return letters.toUpperCase();
    if (symbol === 'x') return '0123456789abcdef';
    return symbol === '9' ? DIGITS : symbol;
  });
}
