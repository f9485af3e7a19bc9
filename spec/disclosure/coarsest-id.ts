import { minBy, sortBy } from 'es-toolkit/array';
import { isIdLike } from './identifiers/by-content.ts';
import {
  idsOfUnknownMeaning,
  isNamedLikeId,
  namesPersonOrRecord,
  suspects,
} from './key-candidates.ts';
import type { Candidate, Survey, TableSketch } from './table-sketch.ts';
import type { Suspect } from './unnamed-ids/suspects.ts';
import {
  isSharedBySexes,
  keepsToOneSex,
  MANY,
  type Sign,
  signOfPeople,
} from './unnamed-ids/value-groups.ts';

/** A field that may be the key, with what the survey found of it. */
interface Contender extends Suspect {
  readonly distinct: number;
  readonly keepsSex: boolean;
  readonly sign?: Sign;
}

/**
 * Of the ids of unknown meaning, any may be a person's. The one with the fewest values counts the
 * fewest people, so it is the safe one, unless it has so few that it must be a class.
 */
export function coarsestId(table: TableSketch): Candidate | undefined {
  const { survey } = table;
  if (!survey) {
    const several = idsOfUnknownMeaning(table).filter(
      (it) => isLikelyId(it) && it.examples.length > 1,
    );
    return minBy(several, (it) => it.uniqueness ?? 1);
  }
  const { ids, unnamed } = contenders(table, survey);
  const steady = (some: readonly Contender[]): Contender[] =>
    some.filter((it) => isSteady(it, survey));
  const id = likeliest(steady(ids), survey);
  return minBy([...(id ? [id] : []), ...steady(unnamed)], (it) => it.distinct);
}

/**
 * A test's or a drug's number may look like a person's and have fewer values, and counted by it one
 * person is many. It stands after the person or visit, who leads, and changes between their rows.
 * A doctor's stays the same within a visit, so those that outlast a `former` leader go on among themselves.
 */
export function rivalKeys(
  table: TableSketch,
  survey: Survey,
  former?: number,
): { leader: number; rivals: number[] } | undefined {
  const { ids, unnamed } = contenders(table, survey);
  const steady = [...ids, ...unnamed].filter((it) => isSteady(it, survey));
  const all = sortBy(steady, [({ sign }) => Number(sign === 'weak'), 'field']);
  const coarserAfter = (first: Contender): Contender[] =>
    all.slice(all.indexOf(first)).filter(({ distinct }) => distinct < first.distinct);

  const last = all.find(({ field }) => field === former);
  const left = last ? coarserAfter(last) : all;
  const leader = left.find(({ distinct }) => distinct >= MANY && distinct < survey.rows);
  if (!leader) return undefined;
  const rivals = coarserAfter(leader)
    .filter((it) => !it.keepsSex && !namesPersonOrRecord(it) && !isBirthDate(it))
    .map(({ field }) => field);
  return rivals.length > 0 ? { leader: leader.field, rivals } : undefined;
}

function isSteady({ field }: Contender, { changing }: Survey): boolean {
  return !changing?.includes(field);
}

function contenders(
  table: TableSketch,
  survey: Survey,
): { ids: Contender[]; unnamed: Contender[] } {
  const ids = idsOfUnknownMeaning(table).flatMap((id) => {
    const distinct = survey.distinct.get(id.field) ?? 0;
    const groups = survey.groups?.get(id.field);
    // An id by name is spared: where each site numbers its own people, both sexes share a number.
    const isClass = groups && isSharedBySexes(groups) && !isNamedLikeId(id) && !isBirthDate(id);
    if (isClass || distinct < (isLikelyId(id) ? 3 : 10)) return [];
    return { ...id, distinct, keepsSex: groups !== undefined && keepsToOneSex(groups) };
  });
  const id = likeliest(ids, survey);
  const records = id && repeats(id, survey) ? id : undefined;
  const unnamed = suspects(table).flatMap((suspect) => {
    const groups = survey.groups?.get(suspect.field);
    const sign = groups && signOfPeople(suspect, groups, { rows: survey.rows, records });
    if (!sign) return [];
    return { ...suspect, sign, distinct: groups.distinct, keepsSex: keepsToOneSex(groups) };
  });
  // In a table sorted by person, their age or diagnosis lies in the same runs as their number.
  const isAttribute = (it: Contender): boolean =>
    it.form === 'short' &&
    !it.keepsSex &&
    it.runs !== undefined &&
    unnamed.some(({ field, runs }) => field < it.field && runs === it.runs);
  return { ids, unnamed: unnamed.filter((it) => !isAttribute(it)) };
}

function likeliest(ids: readonly Contender[], survey: Survey): Contender | undefined {
  const byValues = sortBy(ids, ['distinct']);
  const isNoClass = (it: Contender): boolean =>
    it.keepsSex || (it.distinct >= MANY && repeats(it, survey));
  return byValues.find(isNoClass) ?? byValues[0];
}

function repeats({ distinct }: Contender, { rows }: Survey): boolean {
  return distinct < rows / 2;
}

function isLikelyId(field: Candidate): boolean {
  return namesPersonOrRecord(field) || isIdLike(field);
}

function isBirthDate({ identifier }: Candidate): boolean {
  return identifier?.kind === 'birth date';
}
