import type { SourceField } from '../../mapping/spec.ts';
import { nameWords } from '../../profile/name-words.ts';
import type { FieldProfile } from '../../profile/scan-report.ts';
import { hasAny, type Reading } from '../reading/read-name.ts';
import { CODE_SYSTEMS, type CodeSystem } from './code-systems.ts';
import { sampleOf, shareOf } from './listed-values.ts';

/** The share of a field's listed values that one vocabulary has as codes. */
export interface VocabularyMatch {
  readonly vocabulary: string;
  readonly share: number;
}

/** The code systems that a field holds, the commonest first. */
export interface Coding {
  readonly systems: readonly [CodeSystem, ...CodeSystem[]];
  readonly because: string;
  /** Otherwise it is only the likeliest of several systems with such codes. */
  readonly isSure: boolean;
}

interface Column {
  readonly field: SourceField;
  readonly profile?: FieldProfile;
  /** The field's name and its table's. */
  readonly readings: readonly Reading[];
  readonly matches?: readonly VocabularyMatch[];
  /** The values of a field beside it that names each row's system. */
  readonly systemNames: readonly string[];
}

const MOST = 0.8;
const FEWEST_VALUES = 3;

export function findCoding(column: Column): Coding | undefined {
  const values = sampleOf(column.profile);
  const coding =
    byVocabulary(column, values) ??
    byName(column, values) ??
    byShape(column, values) ??
    byLength(column);
  const named = column.systemNames.flatMap((name) => spelledIn(name));
  const [first, ...others] = new Set([...(coding?.isSure ? coding.systems : []), ...named]);
  if (!first || named.length === 0) return coding;
  const because = coding?.isSure ? coding.because : 'as the field beside it says';
  return { systems: [first, ...others], because, isSure: true };
}

function spelledIn(text: string): CodeSystem[] {
  const words = nameWords(text);
  return CODE_SYSTEMS.filter(({ spelled }) => spelled.test(words));
}

/** Small numbers are codes of many vocabularies, so these also need a name that says "code". */
function byVocabulary({ matches = [], readings }: Column, values: string[]): Coding | undefined {
  const [best, second] = matches;
  if (!best || best.share < 0.6 || values.length < FEWEST_VALUES) return undefined;
  const known = CODE_SYSTEMS.find(({ vocabularies }) => vocabularies.includes(best.vocabulary));
  const isSmall = shareOf(values, (value) => /^\d{1,4}$/.test(value)) > 0.5;
  if (isSmall && !(known?.about && isAbout(known, readings) && readings[0]?.meanings.has('code'))) {
    return undefined;
  }
  const system: CodeSystem = {
    ...(known ?? { name: best.vocabulary, spelled: /$^/, fits: () => true }),
    vocabularies: [best.vocabulary],
  };
  const isRival = second && second.share > 0.9 * best.share;
  return {
    systems: [system],
    because: `${Math.round(100 * best.share)}% of the listed values are in the vocabulary`,
    isSure: !isRival || Boolean(known?.vocabularies.includes(second.vocabulary)),
  };
}

function byName({ field, readings: [name] }: Column, values: string[]): Coding | undefined {
  if (name && hasAny(name, ['name', 'text', 'date', 'modifier', 'flag', 'version'])) {
    return undefined;
  }
  const inName = spelledIn(field.name);
  const [system, other] = inName.length > 0 ? inName : spelledIn(field.description);
  if (!system || other || (values.length > 0 && shareOf(values, system.fits) < 0.5)) {
    return undefined;
  }
  const isSure = inName.length > 0 || values.length > 0;
  return { systems: [system], because: `by its ${inName[0] ? 'name' : 'description'}`, isSure };
}

function byShape({ readings }: Column, values: string[]): Coding | undefined {
  if (values.length < FEWEST_VALUES) return undefined;
  const fitting = CODE_SYSTEMS.filter(({ fits }) => shareOf(values, fits) >= MOST);
  const proven = fitting.find(({ fits, proves = fits }) => shareOf(values, proves) >= 0.05);
  const [name] = readings;
  const isCode = name && hasAny(name, ['code', 'condition', 'procedure']);
  const system = proven ?? fitting.find((each) => isCode && isAbout(each, readings));
  if (!system) return undefined;
  // No measure is spelled 250.00 in a field of diagnoses.
  const isDotted = system.pointAfter !== undefined && values.some((value) => value.includes('.'));
  return { systems: [system], because: 'by the shape of the values', isSure: !!proven || isDotted };
}

/** With no value listed, only SNOMED has codes that are whole numbers of fifteen digits or more. */
function byLength({ field, profile, readings: [name] }: Column): Coding | undefined {
  const length = profile?.maxLength ?? 0;
  const isLong = field.type === 'INT' && length >= 15 && length <= 18;
  const isPlainCode = name?.meanings.has('code') && !/id$/i.test(field.name);
  const [snomed] = CODE_SYSTEMS;
  if (!snomed || !isLong || !isPlainCode || sampleOf(profile).some((it) => !snomed.fits(it))) {
    return undefined;
  }
  return { systems: [snomed], because: `as whole numbers of up to ${length} digits`, isSure: true };
}

function isAbout({ about }: CodeSystem, readings: readonly Reading[]): boolean {
  return readings.some(({ meanings }) => about !== undefined && meanings.has(about));
}
