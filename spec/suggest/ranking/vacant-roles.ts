import type { Meaning } from '../lexicon/meanings.ts';
import { hasAny, type Reading } from '../reading/read-name.ts';
import type { Column } from '../reading/source-column.ts';
import { END, PERIOD_END, PERIOD_START, START } from '../roles/dates.ts';
import { EVENT_CODE } from '../roles/events.ts';
import { PERSON_LINK, ROW_KEY } from '../roles/links.ts';
import { BIRTH_YEAR, ETHNICITY, PERSON_KEY, RACE, SEX } from '../roles/people.ts';
import type { Role } from '../roles/role.ts';
import { sampleOf } from '../values/listed-values.ts';
import { mentionsHispanic } from '../values/small-code-lists.ts';
import { CLEAR, type ScoredColumn, scoreOf } from './score-column.ts';

/** Below this, no field has taken a role. */
const VACANT = 0.6;
const NEEDED = [START, EVENT_CODE, SEX, BIRTH_YEAR];
/** For a field whose name says nothing at all. */
const BLIND_GUESS = 0.17;
const NO_END: readonly Meaning[] = ['start', 'admission', 'birth', 'audit', 'record', 'dispense'];
const OF_OTHER_IDS: readonly Meaning[] = [
  'record',
  'drug',
  'condition',
  'procedure',
  'lab',
  'inpatient',
];
const MOST_COLUMNS_APART = 2;

/** A mapping must get its person, its dates and its code from somewhere, whatever the names are. */
export function fillVacantRoles(columns: readonly ScoredColumn[], target: string): void {
  findSomePerson(columns);
  findSomeRace(columns);
  findSomeEnd(columns, START, END, /^visit/i.test(target));
  findSomeEnd(columns, PERIOD_START, PERIOD_END, true);
  for (const role of NEEDED.filter((it) => isVacant(columns, it))) {
    for (const each of columns.filter(isFree)) {
      const score = Math.max(
        guessFor(role, each.column),
        Math.min(1.4 * scoreOf(each, role), VACANT),
      );
      each.scores.set(role, { score, reason: `no other field gives ${role.is}` });
    }
  }
}

function guessFor(role: Role, { content, reading }: Column): number {
  // `item_id` may name what was measured.
  if (role === EVENT_CODE && content === 'id') {
    return hasAny(reading, ['order', 'record']) ? 0 : 0.45;
  }
  // A yearly survey has no better date than its year, nor a pseudonymised one than days since entry.
  if (role === START && hasAny(reading, ['year', 'month', 'day'])) {
    return hasAny(reading, ['birth', 'age', 'supply']) ? 0.45 : VACANT + 0.03;
  }
  const isCoded = role === SEX && (content === 'id' || content === 'code');
  return content && !(isCoded && hasUnknownWord(reading)) ? 0 : BLIND_GUESS;
}

function hasUnknownWord({ words }: Reading): boolean {
  return words.some(({ senses }) => senses.length === 0);
}

/** The CDM's ethnicity is Hispanic or not. What the rest of the world calls so is its race. */
function findSomeRace(columns: readonly ScoredColumn[]): void {
  if (columns.some(({ column }) => column.reading.meanings.has('race'))) return;
  for (const each of columns) {
    const score = scoreOf(each, ETHNICITY);
    const values = sampleOf(each.column.profile);
    if (score < CLEAR || [each.column.field.name, ...values].some(mentionsHispanic)) {
      continue;
    }
    const reason = 'an ethnic group is a race in the CDM';
    each.scores.set(RACE, { score: score + 0.01, reason });
    // Without values to show that, the two stay too close for either to be confident.
    if (values.length > 0) each.scores.set(ETHNICITY, { score: VACANT, reason });
  }
}

function isVacant(columns: readonly ScoredColumn[], role: Role): boolean {
  return !!columns[0]?.scores.has(role) && columns.every((each) => scoreOf(each, role) <= VACANT);
}

function isFree({ scores }: ScoredColumn): boolean {
  return [...scores].every(([group, { score }]) => group === ROW_KEY || score < VACANT + 0.05);
}

/** Where no field names the person, it is the first that may be an id, or the way to one. */
function findSomePerson(columns: readonly ScoredColumn[]): void {
  const role = [PERSON_LINK, PERSON_KEY].find((each) => isVacant(columns, each));
  if (!role) return;
  const ids = columns.filter(({ column }) => column.content === 'id');
  const free = ids.filter(isFree);
  const chosen =
    free.find(({ column }) => !hasAny(column.reading, OF_OTHER_IDS)) ??
    columns.slice(0, 1).find(isOpaqueKey) ??
    ids.find(({ column }) => role === PERSON_LINK && column.reading.meanings.has('visit')) ??
    free[0] ??
    columns.slice(0, 1).find(mayBePerson);
  chosen?.scores.set(role, { score: CLEAR - 0.01, reason: 'no other field names the person' });
}

/** A register starts each table with its own word for the person's number. */
function isOpaqueKey(first: ScoredColumn): boolean {
  const { content, reading } = first.column;
  return !content && reading.meanings.size === 0 && isFree(first);
}

/** For a table's first field. There, `cod_xyz` is a key, and not the code of the events. */
function mayBePerson(first: ScoredColumn): boolean {
  const { content, reading } = first.column;
  if (content === 'code') return reading.meanings.has('code') && hasUnknownWord(reading);
  return content ? content === 'id' && reading.meanings.has('record') : isFree(first);
}

/** Tables list an end just after its start. That tells them apart where a name's own word is unknown. */
function findSomeEnd(
  columns: readonly ScoredColumn[],
  start: Role,
  end: Role,
  isRequired: boolean,
): void {
  if (!columns[0]?.scores.has(end) || columns.some((it) => scoreOf(it, end) > CLEAR - 0.1)) return;
  const dates = columns.filter(({ column }) => column.reading.meanings.has('date'));
  const [first] = dates.toSorted((a, b) => scoreOf(b, start) - scoreOf(a, start));
  const next = first && dates[dates.indexOf(first) + 1];
  if (!first || !next || hasAny(next.column.reading, NO_END)) return;
  const isUnknown = hasUnknownWord(next.column.reading);
  const isNear = columns.indexOf(next) - columns.indexOf(first) <= MOST_COLUMNS_APART;
  const isLikely = isRequired ? isUnknown || isNear : isUnknown && isNear;
  if (!isLikely) return;
  const reason = `the date after ${first.column.field.name}`;
  next.scores.set(end, { score: CLEAR - 0.02, reason });
  next.scores.set(start, { score: Math.min(scoreOf(next, start), VACANT), reason });
}
