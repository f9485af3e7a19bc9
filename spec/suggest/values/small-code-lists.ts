import memoize from 'memoize';
import { nameWords } from '../../profile/name-words.ts';

/** A few concepts, and the words for each. */
export interface CodeList {
  /** Words that leave no doubt, commonest spellings first. */
  readonly plain: Readonly<Record<number, string>>;
  /** Abbreviations and other languages, believed only where the report lists them. */
  readonly further: Readonly<Record<number, string>>;
}

export const MALE = 8507;
export const FEMALE = 8532;

export const SEXES: CodeList = {
  plain: { [MALE]: 'm, male', [FEMALE]: 'f, female' },
  further: {
    [MALE]: `man, men, boy, mannelijk, mannlich, maennlich, mann, h, homme, masculin, hombre, varon,
      masculino, homem, maschio, maschile, uomo, mand, mies, mees`,
    [FEMALE]: `w, woman, women, girl, v, vrouw, vrouwelijk, weiblich, frau, femme, feminin, mujer,
      femenino, feminino, mulher, femmina, femminile, donna, dona, k, kvinna, kvinde, kvinne, nainen, naine`,
  },
};

export const RACES: CodeList = {
  plain: { 8527: 'white', 8516: 'black', 8515: 'asian', 8557: 'hawaiian', 8657: 'native' },
  further: {
    8527: 'caucasian, white or caucasian, branca, blanca',
    8516: 'black or african american, african american, black african american, preta, negra',
    8557: 'native hawaiian or other pacific islander, pacific islander, native hawaiian',
    8657: 'american indian or alaska native, american indian alaska native, native american',
  },
};

export const ETHNICITIES: CodeList = {
  plain: { 38003563: 'hispanic', 38003564: 'nonhispanic' },
  further: {
    38003563: 'hispanic or latino, latino, hispanic latino',
    38003564: 'non hispanic, not hispanic, not hispanic or latino, non hispanic or latino',
  },
};

/** The one ethnicity that the CDM has concepts for. */
export function mentionsHispanic(text: string): boolean {
  return /hisp|latin/i.test(text);
}

export const VISIT_KINDS: CodeList = {
  plain: {
    9201: 'inpatient',
    9202: 'outpatient, ambulatory, wellness',
    9203: 'emergency',
    8782: 'urgentcare',
    581476: 'home',
    8546: 'hospice',
    8863: 'snf',
    5083: 'virtual',
  },
  further: {
    9201: `ip, imp, in patient, hospitalization, hospitalisation, admission, klinisch, opname, stationar,
      vollstationar, hospitalizacion, internacao, ricovero, slutenvard`,
    9202: `op, av, amb, out patient, consultation, poliklinisch, ambulant, ambulatoire, ambulatorio,
      ambulatorial, ambulatoriale, consulta externa, oppenvard`,
    9203: 'er, ed, emer, emergency room, emergency department, seh, notfall, urgences, urgencias, pronto soccorso',
    581477: 'office, office visit',
    581476: 'home visit, home health, hh, huisbezoek, hausbesuch',
    8782: 'urgent care',
    8863: 'skilled nursing facility',
    5083: 'telehealth, telephone, phone, video, telemedicine, vr',
  },
};

export function wordsOf(words: Readonly<Record<number, string>>): [string, string][] {
  return Object.entries(words).flatMap(([concept, listed]) =>
    listed.split(/,\s+/).map((word): [string, string] => [word, concept]),
  );
}

const indexOf = memoize(
  (list: CodeList) => new Map([...wordsOf(list.further), ...wordsOf(list.plain)]),
);

/** The concept id that a value or its label stands for. */
export function conceptFor(list: CodeList, value: string): string | undefined {
  return indexOf(list).get(nameWords(value));
}
