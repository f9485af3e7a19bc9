import memoize from 'memoize';
import { groupsByKey } from '../../group-by.ts';
import type { SourceTable, Spec } from '../../mapping/spec.ts';
import { sameName } from '../../names/find-by-name.ts';
import { namesOf } from '../../names/named.ts';
import type { Meaning } from '../lexicon/meanings.ts';
import { hasAny, isGuessed, readingOf, readName } from './read-name.ts';
import { readTableName } from './read-table-name.ts';
import { type Column, implied, withImplied } from './source-column.ts';

/** A field of an entity's own table, by whose name other tables refer to it. */
export interface SharedKey {
  readonly name: string;
  readonly subject: Meaning;
  readonly table: string;
}

const ENTITIES: readonly (readonly [string, Meaning])[] = [
  ['person', 'person'],
  ['visit_occurrence', 'visit'],
  ['provider', 'provider'],
  ['care_site', 'site'],
];

/** A larger source has many tables that are named after people or visits, so a name proves nothing. */
const MOST_TABLES = 200;

const OF_A_KEY: readonly Meaning[] = [
  'id',
  'number',
  'code',
  'record',
  'filler',
  'other',
  'origin',
];

/**
 * Finds the keys whose names say nothing, such as `eid`: the user has made it a mapping's key, or
 * it stands in the table of people and in more of the other tables than any field beside it.
 */
export const findSharedKeys = memoize(findAfresh, { cache: new WeakMap() });

function findAfresh(spec: Spec): SharedKey[] {
  const named = spec.source.length > MOST_TABLES ? [] : spec.source;
  const keys: SharedKey[] = [];
  for (const [target, subject] of ENTITIES) {
    const mapping = spec.mappings.find(({ to }) => sameName(to, target));
    const table = mapping
      ? spec.source.find(({ name }) => name === mapping.from)
      : named.find(({ name }) => isOf(name, subject));
    if (!table) continue;
    const [chosen] = mapping?.key.length === 1 ? mapping.key : [];
    const free = namesOf(table.fields).filter(
      (name) => !keys.some((key) => sameName(key.name, name)),
    );
    const name = chosen ?? likeliestKey(free, subject, spec);
    if (name && hasNameOfItsOwn(name)) keys.push({ name, subject, table: table.name });
  }
  return keys;
}

/** The field that the most tables have. In only two, its name must say that it is a key. */
function likeliestKey(fields: readonly string[], subject: Meaning, spec: Spec): string | undefined {
  const counts = tablesByField(spec.source);
  const countOf = (name: string): number => counts.get(name.toLowerCase()) ?? 0;
  const likeliest = fields
    .filter((name) => countOf(name) > 1)
    .sort((a, b) => countOf(b) - countOf(a))
    .find((name) => mayBeKey(name, subject));
  if (!likeliest || subject === 'person' || countOf(likeliest) > 2) return likeliest;
  return hasAny(readName(likeliest), ['id', 'number']) ? likeliest : undefined;
}

export function withSharedKey(column: Column, keys: readonly SharedKey[]): Column {
  const key = keys.find(({ name }) => sameName(name, column.field.name));
  if (!key || column.content === 'date') return column;
  const word = implied([key.subject, 'id'], `the key of ${key.table}`);
  return { ...column, reading: readingOf(withImplied(column.reading, word)), content: 'id' };
}

function isOf(table: string, subject: Meaning): boolean {
  return readTableName({ name: table, fields: [] }).subjects.join() === subject;
}

function mayBeKey(name: string, subject: Meaning): boolean {
  const fits = (meaning: Meaning): boolean =>
    meaning === subject || meaning === 'sequence' || OF_A_KEY.includes(meaning);
  const { words } = readName(name);
  return (
    hasNameOfItsOwn(name) &&
    words.every((word) => isGuessed(word) || word.senses.some((it) => it.every(fits)))
  );
}

/** Every table may have an `id` or a `row_id` that is its own. */
function hasNameOfItsOwn(name: string): boolean {
  const isCommon = (meaning: Meaning): boolean => meaning !== 'other' && OF_A_KEY.includes(meaning);
  return readName(name).words.some(({ senses }) => !senses[0]?.every(isCommon));
}

/** How many tables have each name, in lower case. */
const tablesByField = memoize(
  (source: readonly SourceTable[]): Map<string, number> => {
    const fields = source.flatMap((table) => (table.stem ? [] : table.fields));
    const groups = groupsByKey(fields, ({ name }) => name.toLowerCase());
    return new Map([...groups].map(([name, { length }]) => [name, length]));
  },
  { cache: new WeakMap() },
);
