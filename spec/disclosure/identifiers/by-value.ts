import { anyOf } from '../../profile/name-words.ts';
import type { IdentifierKind } from './identifier.ts';
import { isFullName } from './personal-names.ts';

/** Matches one of the patterns where it is not part of a longer code. */
const standingAlone = (...patterns: RegExp[]): RegExp =>
  new RegExp(`(?<![\\w.-])(?:${patterns.map(({ source }) => source).join('|')})(?![\\w-]|\\.\\d)`);

const PLAINLY_STREET = anyOf('street avenue ave road lane boulevard blvd terrace crescent highway');
/** These have other meanings too, so they count only where an address may end. */
const STREET = anyOf(
  'st rd ln drive dr way court place close square hwy parkway circle trail gardens row',
);
const DOSE_UNIT = anyOf('mg mcg ml g iu hr hours? days? weeks? lead units? times?');
const WORD = "[\\p{L}\\d][\\p{L}\\d.'-]*";

/** Each has a digit or an `@`, and some name what else they have. That spares most values. */
const PATTERNS: readonly (readonly [IdentifierKind, RegExp, has?: string])[] = [
  ['email address', /[\p{L}\d_]@[\p{L}\d-]+(?:\.[\p{L}\d-]+)*\.\p{L}{2}/u, '@'],
  [
    'national id',
    standingAlone(
      /\d{3}[- ]\d{2}[- ]\d{4}/, // United States
      /[A-Z]{2} ?\d\d ?\d\d ?\d\d ?[A-D]/, // United Kingdom
      /(?:19|20)?\d\d[01]\d[0-3]\d[-+]\d{4}|[0-3]\d[01]\d{3}-\d{4}/, // Sweden, Denmark
      /\d{3}\.\d{3}\.\d{3}-\d\d/, // Brazil
    ),
  ],
  ['person number', /\b(?:mrn|ssn|nhs|bsn)\W{0,3}\d{4}/i],
  [
    'phone number',
    standingAlone(
      /\+\d[\d ()-]{7,16}\d/,
      /\(\d{2,5}\) ?\d{3,4}[ -]?\d{3,4}/,
      /(?:1[ .-])?\d{3}[ .-]\d{3}[ .-]\d{4}/,
      /0\d{1,4}[ -]\d{3,4} ?\d{3,4}/,
      /0\d(?:[ .]\d\d){4}/,
    ),
  ],
  [
    'street address',
    new RegExp(
      [
        `\\b\\d{1,5}[a-z]?,? (?!${DOSE_UNIT} )(?:${WORD} ){1,3}(?:${PLAINLY_STREET}\\b|${STREET}\\.?(?:$|,| apt| suite| unit| #))`,
        `\\p{L}${anyOf('straat strasse straße str\\. laan gracht gatan gasse platz vej')} \\d`,
        `^\\d+,? ${anyOf('rue avenue boulevard chemin')} |^${anyOf('calle rua avenida')} .*\\d`,
        '\\bp\\.? ?o\\.? box \\d',
      ].join('|'),
      'iu',
    ),
    ' ',
  ],
  [
    'full postcode',
    standingAlone(/[A-Z]{1,2}\d[A-Z\d]? \d[A-Z]{2}/, /[A-Z]\d[A-Z] \d[A-Z]\d/),
    ' ',
  ],
  [
    'account or device number',
    standingAlone(/(?:[12]\d\d\.\d{1,3}|10\.\d{1,3})\.\d{1,3}\.\d{1,3}/),
    '.',
  ],
  ['coordinates', /\d\.\d{4,}[,; ] ?-?\d{1,3}\.\d{4}/, '.'],
  ['birth date', /\b(?:dob|born|date of birth)\W{0,3}\d{1,4}[/.-]\d/i],
];

const SHORTEST = 5;

/** With plain spaces and digits for no-break and full-width ones, as the rules expect. */
export function plainly(value: string): string {
  return value.normalize('NFKC');
}

/** The identifier that a single value holds, by signs that no code or description has. */
export function identifierInValue(written: string): IdentifierKind | undefined {
  if (written.length < SHORTEST) return undefined;
  const value = plainly(written);
  if (/[\d@]/.test(value)) {
    const found = PATTERNS.find(
      ([, pattern, has]) => (!has || value.includes(has)) && pattern.test(value),
    );
    if (found) return found[0];
  }
  return /[ ,^]/.test(value) && isFullName(value.trim()) ? 'personal name' : undefined;
}
