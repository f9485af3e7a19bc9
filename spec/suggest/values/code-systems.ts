import type { Meaning } from '../lexicon/meanings.ts';
import { passesVerhoeff } from './verhoeff.ts';

export interface CodeSystem {
  readonly name: string;
  /** Its `vocabulary_id`s in OMOP. Of several, the first that has a code is used. */
  readonly vocabularies: readonly string[];
  /** What its codes are about, where that is one thing. */
  readonly about?: Meaning;
  /** How a field's name, its description or a neighbouring "system" field spells it. */
  readonly spelled: RegExp;
  readonly fits: (code: string) => boolean;
  /** Codes that no other system has. Without it, every code that fits is one. */
  readonly proves?: (code: string) => boolean;
  /** Where the source leaves out the point, the vocabulary has one after this many characters. */
  readonly pointAfter?: number;
}

const shaped =
  (pattern: RegExp) =>
  (code: string): boolean =>
    pattern.test(code);

const never = (): boolean => false;

export const CODE_SYSTEMS: readonly CodeSystem[] = [
  {
    name: 'SNOMED CT',
    vocabularies: ['SNOMED'],
    spelled: /snomed|\bsct/,
    fits: (code) => /^[1-9]\d{2,14}[01]0\d$/.test(code) && passesVerhoeff(code),
  },
  {
    name: 'LOINC',
    vocabularies: ['LOINC'],
    about: 'lab',
    spelled: /loinc/,
    fits: shaped(/^\d{1,6}-\d$/),
  },
  {
    name: 'ATC',
    vocabularies: ['ATC'],
    about: 'drug',
    spelled: /\batc/,
    fits: shaped(/^[A-DGHJL-NPRSV]\d\d([A-Z]([A-Z](\d\d)?)?)?$/),
    proves: shaped(/[A-Z]{2}/),
  },
  {
    name: 'ICD-10-PCS',
    vocabularies: ['ICD10PCS'],
    about: 'procedure',
    spelled: /icd ?10 ?(pcs|pr)/,
    fits: shaped(/^[0-9BCDFGHX][0-9A-HJ-NP-Z]{6}$/),
    proves: shaped(/^\d.*[A-Z]/),
  },
  {
    name: 'ICD-10',
    vocabularies: ['ICD10', 'ICD10CM'],
    about: 'condition',
    spelled: /\b(icd|cim|cie|cid) ?10(?! ?(pcs|pr))/,
    fits: shaped(/^[A-Z]\d[\dAB](\.?\d[\dA-Z]{0,3}|\.?X{1,3}[\dA-Z]{1,3})?$/),
    // ICPC has K86 too, HCPCS has J1100, and ICD-9 has V58.1 and E849.0.
    proves: shaped(/^[A-DF-UW-Z]\d\d(\.\d+|\d)$/),
    pointAfter: 3,
  },
  {
    name: 'ICD-9 procedures',
    vocabularies: ['ICD9Proc'],
    about: 'procedure',
    spelled: /icd ?9 ?(cm ?)?(pr|sg)/,
    fits: shaped(/^\d\d(\.?\d\d?)?$/),
    proves: never,
    pointAfter: 2,
  },
  {
    name: 'ICD-9',
    vocabularies: ['ICD9CM'],
    about: 'condition',
    spelled: /\b(icd|cie) ?9(?! ?(cm ?)?(pr|sg))/,
    fits: shaped(/^(\d{3}|V\d\d|E\d{3})(\.?\d\d?)?$/),
    proves: shaped(/^(V\d\d|E[89]\d\d|0\d\d\.)/),
    pointAfter: 3,
  },
  {
    name: 'CPT or HCPCS',
    vocabularies: ['CPT4', 'HCPCS'],
    about: 'procedure',
    spelled: /\bcpt|hcpc/,
    fits: shaped(/^(\d{4}[\dFTU]|[A-V]\d{4})$/),
    proves: shaped(/^(\d{4}[FT]|992[0-3]\d|[GJ]\d{4})$/),
  },
  {
    name: 'NDC',
    vocabularies: ['NDC'],
    about: 'drug',
    spelled: /\bndc/,
    fits: shaped(/^(\d{11}|\d{4,5}-\d{3,4}-\d\d?)$/),
    proves: shaped(/^00|-/),
  },
  {
    name: 'RxNorm',
    vocabularies: ['RxNorm'],
    about: 'drug',
    spelled: /rx ?norm|rx ?cui/,
    fits: shaped(/^[1-9]\d{2,6}$/),
    proves: never,
  },
  {
    name: 'CVX',
    vocabularies: ['CVX'],
    about: 'vaccine',
    spelled: /\bcvx/,
    fits: shaped(/^\d{2,3}$/),
    proves: never,
  },
  {
    name: 'Read',
    vocabularies: ['Read'],
    spelled: /\bread ?(code|v ?2|2|$)/,
    fits: shaped(/^[\dA-Za-z][\dA-Za-z.]{4}(\d\d)?$/),
    proves: shaped(/\.(\.|$)|\.[01]\d$(?<=.{7})/),
  },
];
