import { spellField } from '../../expression/spelling.ts';
import { domainOfTable } from '../../target/stem-table.ts';
import type { Candidate } from '../ranking/rank-fields.ts';
import type { Column } from '../reading/source-column.ts';
import { EVENT_CODE, UNIT, VISIT_KIND } from '../roles/events.ts';
import { DEATH_CAUSE, ETHNICITY, RACE, SEX } from '../roles/people.ts';
import type { Role } from '../roles/role.ts';
import type { CodeSystem } from '../values/code-systems.ts';
import { sampleOf } from '../values/listed-values.ts';
import {
  type CodeList,
  ETHNICITIES,
  RACES,
  SEXES,
  VISIT_KINDS,
} from '../values/small-code-lists.ts';
import { type Proposal, prose } from './proposal.ts';
import { namesOtherEthnicities, proposeValueMap } from './value-maps.ts';

const CODE_LISTS = new Map<Role | undefined, CodeList>([
  [SEX, SEXES],
  [RACE, RACES],
  [ETHNICITY, ETHNICITIES],
  [VISIT_KIND, VISIT_KINDS],
]);

/** A code is never copied into a concept field: it would load as some other concept's id. */
export function proposeConcept({ column, slot }: Candidate, table: string): Proposal {
  const concept = slot.form === 'source-concept' ? 'source' : 'standard';
  const list = concept === 'standard' ? CODE_LISTS.get(slot.role) : undefined;
  const isBeyondList = slot.role === ETHNICITY && namesOtherEthnicities(column);
  const mapped = list && !isBeyondList && proposeValueMap(list, column);
  if (mapped) return mapped;

  const { coding } = column;
  if (coding && !list) {
    const vocabularies = coding.systems.flatMap((system) => system.vocabularies);
    const { expression, isKnown } = asInVocabulary(column, coding.systems);
    const names = coding.systems.map(({ name }) => name).join(' or ');
    // An event table holds the concepts of its own domain alone.
    const domain =
      slot.role === EVENT_CODE && concept === 'standard' ? domainOfTable(table) : undefined;
    return {
      summary: `${concept} concept from ${names}${domain ? `; filters what is no ${domain}` : ''}`,
      isSure: coding.isSure && isKnown && (slot.role === EVENT_CODE || slot.role === DEATH_CAUSE),
      rule: {
        kind: 'concept',
        vocabularies,
        concept,
        ...(expression && { expression }),
        ...(domain && { domain }),
      },
    };
  }
  if (slot.role === UNIT) {
    const rule = { kind: 'concept', vocabularies: ['UCUM'], concept } as const;
    return { summary: `${concept} concept of the UCUM unit`, isSure: false, rule };
  }
  return prose(
    `Find the ${concept} concept of ${column.field.name}.`,
    slot.field.required && concept === 'standard' && !isBeyondList,
  );
}

/** How the source's spelling of a code becomes the vocabulary's, where that can be told. */
function asInVocabulary(
  { field, profile }: Column,
  systems: readonly CodeSystem[],
): { expression?: string; isKnown: boolean } {
  const code = spellField(field.name);
  const values = sampleOf(profile);
  const [system, other] = systems;
  const pointed = systems.filter(({ pointAfter }) => pointAfter);
  // V58 and E849 are codes of both ICD-9 and ICD-10.
  if (other || !system) return { isKnown: pointed.length < 2 };

  if (system.name === 'Read' && values.every(({ length }) => length !== 7)) {
    return { expression: `left(${code} || '00', 7)`, isKnown: true };
  }
  if (system.name === 'NDC') return { isKnown: values.every(({ length }) => length === 11) };
  const at = system.pointAfter;
  if (!at || values.some((value) => value.includes('.'))) return { isKnown: true };
  return { expression: withPoint(code, at, system.name === 'ICD-9'), isKnown: true };
}

/** ICD-9's codes of external causes, which start with E, have their point one place later. */
function withPoint(code: string, at: number, hasExternalCauses: boolean): string {
  const pointAfter = (place: number): string =>
    `left(${code}, ${place}) || '.' || substring(${code}, ${place + 1}, 4)`;
  const external = [
    `when ${code} like 'E___' then ${code}`,
    `when ${code} like 'E%' then ${pointAfter(4)}`,
  ];
  return [
    `case when ${code} like '%.%' or length(${code}) <= ${at} then ${code}`,
    ...(hasExternalCauses ? external : []),
    `else ${pointAfter(at)} end`,
  ].join(' ');
}
