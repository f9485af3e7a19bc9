import { difference } from 'es-toolkit/array';
import { NESTED_IN } from '../profile/foreign-key.ts';
import { nameWords } from '../profile/name-words.ts';
import { keyName, rowName } from '../relationships/key-names.ts';
import { coarsestId } from './coarsest-id.ts';
import { PARENT_RECORD } from './identifiers/vocabulary.ts';
import {
  isNamedLikeId,
  isParentKey,
  isTableOf,
  OF_OTHER_PEOPLE,
  OWN_KEY,
  PARENT_KEY,
  personNumber,
  personStandIn,
} from './key-candidates.ts';
import { isOfRecord, keyIn } from './key-in-parent.ts';
import { matchesField, type Pattern } from './patterns.ts';
import type { DisclosurePolicy } from './policy.ts';
import { type Candidate, candidates, type TableSketch } from './table-sketch.ts';

/** How the people behind a table's values are counted. A field is given by its position. */
export type Counting =
  | { readonly by: 'rows' }
  | { readonly by: 'person' | 'parent record'; readonly field: number }
  | { readonly by: 'person of parent'; readonly field: number; readonly parent: Parent };

export interface Parent {
  readonly table: string;
  readonly field: number;
  readonly counting: Counting;
}

type PersonKeys = DisclosurePolicy['personKeys'];

const TABLE_OF_RECORDS = new RegExp(`\\b(?:${PARENT_RECORD})`);

/** `tables` are the source's tables, scanned or not, among which to look for a parent. */
export function findCounting(
  table: TableSketch,
  tables: readonly TableSketch[],
  personKeys: PersonKeys,
): Counting {
  if (personKeys === 'none') return { by: 'rows' };
  const own = personKeyOf(table, personKeys);
  if (own !== undefined) return { by: 'person', field: own };

  const others = (): TableSketch[] => tables.filter(({ name }) => name !== table.name);
  const declared = table.foreignKeys?.length
    ? declaredParent(table, others(), personKeys)
    : undefined;
  if (declared) return declared;

  for (const key of possibleLinks(table)) {
    const usual = usualParent(key, tables, personKeys);
    const parent = leadsThrough(table, usual) ? findParent(key, others(), personKeys) : usual;
    if (parent) return { by: 'person of parent', field: key.field, parent };
  }

  const nested = table.fields.indexOf(NESTED_IN);
  if (nested >= 0) return { by: 'parent record', field: nested };
  const standIn = personStandIn(table);
  if (standIn) return { by: 'person', field: standIn.field };
  const record = coarsestId(table) ?? candidates(table).find(isParentKey);
  return record ? { by: 'parent record', field: record.field } : { by: 'rows' };
}

/** Whether `findCounting` would look beyond the table itself. */
export function needsParent(table: TableSketch, personKeys: PersonKeys): boolean {
  if (personKeys === 'none' || personKeyOf(table, personKeys) !== undefined) return false;
  return Boolean(table.foreignKeys?.length) || possibleLinks(table).length > 0;
}

/** The names of the tables through which `findCounting` may count the people of these. */
export function possibleParents(
  children: readonly TableSketch[],
  tables: readonly TableSketch[],
): Set<string> {
  const hasParentKey = ({ fields }: TableSketch): boolean =>
    fields.some((field) => PARENT_KEY.test(nameWords(field)));
  const holders = tables.filter((it) => hasParentKey(it) || isTableOf(TABLE_OF_RECORDS, it.name));
  const links = new Set(children.flatMap(possibleLinks).map(({ name }) => name));
  const subjects = new Set([...links].map((link) => keyName(link).subject));
  const found = new Set([
    ...children,
    ...tables.filter(({ fields }) => fields.some((it) => links.has(it))),
    ...tables.filter(({ name }) => subjects.has(rowName(name))),
  ]);
  const byName = new Map(tables.map((table) => [table.name, table]));
  for (const table of found) {
    const referred = table.foreignKeys?.flatMap((key) => byName.get(key.table) ?? []) ?? [];
    // The first table with such a key brings them all.
    const unadded = hasParentKey(table) ? holders.splice(0) : [];
    for (const parent of [...referred, ...unadded]) found.add(parent);
  }
  return new Set([...found].map(({ name }) => name));
}

export function describeCounting(counting: Counting, fields: readonly string[]): string {
  if (counting.by === 'rows') return 'rows';
  const field = fields[counting.field];
  if (counting.by === 'person of parent') return `people, by ${field} in ${counting.parent.table}`;
  return counting.by === 'person' ? `people, by ${field}` : `records, by ${field}`;
}

export function personKeyOf(
  table: TableSketch,
  personKeys: readonly Pattern[],
): number | undefined {
  const named = table.fields.findIndex((field) => matchesField(personKeys, table.name, field));
  return named >= 0 ? named : personNumber(table)?.field;
}

/** Visit and order keys first, then any other id that is not the table's own or of staff. */
function possibleLinks(table: TableSketch): Candidate[] {
  const ids = candidates(table).filter(
    (it) =>
      isNamedLikeId(it) &&
      it.examples.some((value) => /\d/.test(value)) &&
      !OWN_KEY.test(it.words) &&
      it.name !== NESTED_IN &&
      it.identifier?.kind !== 'staff number',
  );
  return [...new Set([...candidates(table).filter(isParentKey), ...ids])];
}

/** A declared key that leads to patients, and not to staff, relatives or a list of codes. */
function declaredParent(
  table: TableSketch,
  tables: readonly TableSketch[],
  personKeys: readonly Pattern[],
): Counting | undefined {
  for (const { columns, referenced, table: name } of table.foreignKeys ?? []) {
    const key = candidates(table).find((it) => it.name === columns[0] && it.examples.length > 0);
    const holder = tables.find((it) => it.name === name);
    const field = holder?.fields.indexOf(referenced[0] ?? '') ?? -1;
    if (!key || !holder || field < 0 || columns.length > 1) continue;

    const isNested = key.name === NESTED_IN;
    const isOfOthers = OF_OTHER_PEOPLE.test(key.words) || isTableOf(OF_OTHER_PEOPLE, name);
    if (isOfOthers && !isNested) continue;
    const counting = findCounting(holder, tables, personKeys);
    const isSure =
      counting.by === 'person of parent' || personKeyOf(holder, personKeys) !== undefined;
    if (isSure || (isNested && counting.by !== 'rows')) {
      return { by: 'person of parent', field: key.field, parent: { table: name, field, counting } };
    }
  }
  return undefined;
}

const usualParents = new WeakMap<readonly TableSketch[], Map<string, Parent | undefined>>();

/** Thousands of tables may have the same key, and each would look through all the others. */
function usualParent(
  key: Candidate,
  tables: readonly TableSketch[],
  personKeys: readonly Pattern[],
): Parent | undefined {
  const known = usualParents.get(tables) ?? new Map<string, Parent | undefined>();
  usualParents.set(tables, known);
  const question = JSON.stringify([key.words, isOfRecord(key), personKeys]);
  if (!known.has(question)) known.set(question, findParent(key, tables, personKeys));
  return known.get(question);
}

function leadsThrough(table: TableSketch, parent: Parent | undefined): boolean {
  if (!parent) return false;
  const { counting } = parent;
  const next = counting.by === 'person of parent' ? counting.parent : undefined;
  return parent.table === table.name || leadsThrough(table, next);
}

/** A table that has the same key and knows its people. One named after the key comes first. */
function findParent(
  key: Candidate,
  tables: readonly TableSketch[],
  personKeys: readonly Pattern[],
): Parent | undefined {
  const holders = tables.flatMap((table) => keyIn(table, key) ?? []);
  // Tables that hold the same key cannot lead any further through each other.
  const further = difference(
    tables,
    holders.map(({ table }) => table),
  );
  holders.sort((a, b) => Number(b.isNamesake) - Number(a.isNamesake));
  for (const { table, field } of holders) {
    const counting = findCounting(table, further, personKeys);
    if (counting.by.startsWith('person')) return { table: table.name, field, counting };
  }
  return undefined;
}
