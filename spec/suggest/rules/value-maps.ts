import { NO_CONCEPT } from '../../concepts/concept.ts';
import { DEFAULT_MIN_CELL_COUNT } from '../../disclosure/disclosed-report.ts';
import { spellField } from '../../expression/spelling.ts';
import type { FieldProfile } from '../../profile/scan-report.ts';
import type { Column } from '../reading/source-column.ts';
import { isComplete, sampleOf } from '../values/listed-values.ts';
import {
  type CodeList,
  conceptFor,
  FEMALE,
  MALE,
  mentionsHispanic,
  SEXES,
  wordsOf,
} from '../values/small-code-lists.ts';
import type { Proposal } from './proposal.ts';

type Entry = readonly [value: string, concept: string];

const MOST_ENTRIES_SHOWN = 3;
const ENGLISH_NAME = /sex(?![eo])|gender|race|ethnic|class|type/i;
const NO_SEX = /^(u|unk|unknown|other|na|null)$/i;

/** ISO 5218. Many sources count otherwise, so it is never sure. */
const NUMBERED_SEXES: readonly Entry[] = [
  ['1', `${MALE}`],
  ['2', `${FEMALE}`],
];

/** From the dictionary's labels, else from the listed values, else from the usual English words. */
export function proposeValueMap(list: CodeList, column: Column): Proposal | undefined {
  const labels = column.field.labels ?? [];
  const labelled = labels.flatMap(({ code, label }) => entry(code, conceptFor(list, label)));
  const codes = labels.map(({ code }) => code);
  return labelled.length > 0
    ? valueMap(withTheRest(labelled, codes), true)
    : fromValues(list, column);
}

function fromValues(list: CodeList, column: Column): Proposal | undefined {
  const { field, stores } = column;
  const profile = column.profile && withoutRareValues(column.profile);
  const values = sampleOf(profile);
  const spanish = list === SEXES ? spanishSexes(field.name, values) : undefined;
  const listed = spanish ?? values.flatMap((value) => entry(value, conceptFor(list, value)));
  const isSure =
    list === SEXES
      ? tellsSexes(field.name, listed, values, !!spanish)
      : listed.length >= values.length / 2;
  const usual = wordsOf(list.plain).filter(
    ([word]) => word.length <= (profile?.maxLength || word.length),
  );
  const isUsual =
    !spanish && listed.every(([value]) => usual.some(([word]) => word === value.toLowerCase()));
  if (listed.length > 0 && (isComplete(profile) || !isUsual)) {
    // The list may lack the few people of the other sex, who would get no concept.
    const mayLackOne = list === SEXES && !isComplete(profile) && !hasBothSexes(listed);
    return valueMap(withTheRest(listed, values), isSure && !mayLackOne);
  }

  const isNumbered =
    stores === 'integer' || stores === 'number' || values.some((value) => /^\d+$/.test(value));
  if (isNumbered) return list === SEXES ? valueMap(NUMBERED_SEXES, false) : undefined;
  if (usual.length === 0 || listed.length < values.length / 2) return undefined;

  // The list may lack rare values, whose letter case is then unknown.
  const isEnglish = ENGLISH_NAME.test(field.name) && (list === SEXES || profile !== undefined);
  const lowered = values.map((value) => value.toLowerCase());
  const expression = `lower(${spellField(field.name)})`;
  return valueMap(
    withTheRest(usual, lowered),
    isEnglish || (listed.length > 0 && isSure),
    expression,
  );
}

/** Such as `irish` or `tamil`. The CDM's ethnicity has no concept for them. */
export function namesOtherEthnicities({ profile, field }: Column): boolean {
  const values = field.labels?.map(({ label }) => label) ?? sampleOf(profile);
  const isOther = (value: string): boolean => /\p{L}{4}/u.test(value) && !mentionsHispanic(value);
  return values.length > 0 && values.every(isOther);
}

/** A spec is shared, and another tool's report may list values that too few people have. */
function withoutRareValues(profile: FieldProfile): FieldProfile {
  const values = profile.values.filter(
    ({ count }) => profile.disclosure || count >= DEFAULT_MIN_CELL_COUNT,
  );
  return {
    ...profile,
    values,
    truncated: profile.truncated || values.length < profile.values.length,
  };
}

function entry(value: string, concept: string | undefined): Entry[] {
  return concept ? [[value, concept]] : [];
}

/** Beside H for hombre or V for varón, M is mujer. In Dutch, M and V are the other way round. */
function spanishSexes(name: string, values: readonly string[]): Entry[] | undefined {
  const spelled = (letter: string): string | undefined =>
    values.find((it) => it.toLowerCase() === letter);
  const woman = spelled('m');
  const man = spelled('h') ?? (/sexo/i.test(name) ? spelled('v') : undefined);
  if (!woman || !man || spelled('f')) return undefined;
  return [
    [man, `${MALE}`],
    [woman, `${FEMALE}`],
  ];
}

function tellsSexes(
  name: string,
  entries: readonly Entry[],
  values: readonly string[],
  isSpanish: boolean,
): boolean {
  const has = (letter: string): boolean => entries.some(([it]) => it.toLowerCase() === letter);
  if (has('v') && !isSpanish && !/gesl/i.test(name)) return false;
  if (hasBothSexes(entries)) return true;

  // A cohort may be of one sex, unless a value that is not understood stands for the other.
  const isUnderstood = values.every((value) => conceptFor(SEXES, value) || NO_SEX.test(value));
  const mayBeMujer = has('m') && /sexo|g[eé]nero/i.test(name);
  return entries.length > 0 && isUnderstood && !mayBeMujer;
}

function hasBothSexes(entries: readonly Entry[]): boolean {
  return new Set(entries.map(([, concept]) => concept)).size === 2;
}

/** A known value without a concept gets an entry too, so that the user sees what is left to do. */
function withTheRest(entries: readonly Entry[], values: readonly string[]): Entry[] {
  const rest = [...new Set(values)].filter((value) => !entries.some(([from]) => from === value));
  return [...entries, ...rest.map((value): Entry => [value, NO_CONCEPT])];
}

function valueMap(entries: readonly Entry[], isSure: boolean, expression?: string): Proposal {
  const shown = entries.slice(0, MOST_ENTRIES_SHOWN).map(([from, to]) => `${from} → ${to}`);
  return {
    summary: `value map: ${shown.join(', ')}${entries.length > shown.length ? ', …' : ''}`,
    isSure,
    rule: {
      kind: 'values',
      ...(expression && { expression }),
      entries: entries.map(([from, to]) => ({ from, to })),
      otherwise: NO_CONCEPT,
    },
  };
}
