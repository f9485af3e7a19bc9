import { type ForeignKey, NESTED_IN } from '../profile/foreign-key.ts';
import { anyOf, nameWords } from '../profile/name-words.ts';
import { withoutExtension } from '../profile/table-name.ts';
import { isIdLike } from './identifiers/by-content.ts';
import { findIdentifier } from './identifiers/find-identifier.ts';
import type { FieldEvidence, Identifier, IdentifierKind } from './identifiers/identifier.ts';
import { KEY, NUMBER, PARENT_RECORD, PERSON, RELATIVE, STAFF } from './identifiers/vocabulary.ts';
import { matchesField, type Pattern } from './patterns.ts';
import type { DisclosurePolicy } from './policy.ts';

/** A table as its first rows show it. */
export interface TableSketch {
  readonly name: string;
  readonly fields: readonly string[];
  readonly firstRows: readonly (readonly string[])[];
  readonly foreignKeys?: readonly ForeignKey[];
}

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

interface Candidate extends FieldEvidence {
  readonly field: number;
  readonly words: string;
  readonly identifier?: Identifier;
}

const MAIN_PERSON = new RegExp(`^${anyOf('person patient pat usubj subject')} ?(${KEY}|$)`);
const OTHER_PERSON = new RegExp(`\\b(?:${RELATIVE}|${STAFF}|subscriber|insured)`);
const TABLE_OF_PEOPLE = new RegExp(`\\b(?:${PERSON}|people|demographic)s?$`);
const TABLE_OF_RECORDS = new RegExp(`\\b(?:${PARENT_RECORD})`);
const OWN_KEY = new RegExp(`^${KEY}$`);
const PARENT_KEY = new RegExp(`\\b(${PARENT_RECORD}) ?(?:${KEY}|${NUMBER})?$`);
const ONE_PER_PERSON: readonly IdentifierKind[] = ['national id', 'email address'];

const FIRST_VALUES = 16;

const candidatesOf = new WeakMap<TableSketch, Candidate[]>();

/** `tables` are the source's tables, scanned or not, among which to look for a parent. */
export function findCounting(
  table: TableSketch,
  tables: readonly TableSketch[],
  personKeys: DisclosurePolicy['personKeys'],
): Counting {
  if (personKeys === 'none') return { by: 'rows' };
  const named = table.fields.findIndex((field) => matchesField(personKeys, table.name, field));
  if (named >= 0) return { by: 'person', field: named };

  const fields = candidates(table);
  const own = personNumber(fields);
  if (own) return { by: 'person', field: own.field };

  const others = tables.filter(({ name }) => name !== table.name);
  const declared = declaredParent(table, others, personKeys);
  if (declared) return declared;
  const nestedIn = table.fields.indexOf(NESTED_IN);
  if (nestedIn >= 0) return { by: 'parent record', field: nestedIn };

  const parentKeys = fields.filter(isParentKey);
  for (const key of parentKeys) {
    const parent = findParent(key, others, personKeys);
    if (parent) return { by: 'person of parent', field: key.field, parent };
  }

  const standIn = personStandIn(fields);
  if (standIn) return { by: 'person', field: standIn.field };
  // An id of unknown meaning may well be a person's. If it is unique, this counts rows.
  const record = parentKeys[0] ?? fields.find(isUnknownId);
  return record ? { by: 'parent record', field: record.field } : { by: 'rows' };
}

/** Whether `findCounting` would look beyond the table itself. */
export function needsParent(
  table: TableSketch,
  personKeys: DisclosurePolicy['personKeys'],
): boolean {
  if (personKeys === 'none' || hasPersonKey(table, personKeys)) return false;
  return Boolean(table.foreignKeys?.length) || candidates(table).some(isParentKey);
}

/** The names of the tables through which `findCounting` may count the people of these. */
export function possibleParents(
  children: readonly TableSketch[],
  tables: readonly TableSketch[],
): Set<string> {
  const hasParentKey = ({ fields }: TableSketch): boolean =>
    fields.some((field) => PARENT_KEY.test(nameWords(field)));
  const holders = tables.filter((it) => hasParentKey(it) || isTableOf(TABLE_OF_RECORDS, it.name));
  const found = new Set(children);
  for (const table of found) {
    const referred = tables.filter(({ name }) =>
      table.foreignKeys?.some((it) => it.table === name),
    );
    for (const parent of [...referred, ...(hasParentKey(table) ? holders : [])]) found.add(parent);
  }
  return new Set([...found].map(({ name }) => name));
}

export function describeCounting(counting: Counting, fields: readonly string[]): string {
  if (counting.by === 'rows') return 'rows';
  const field = fields[counting.field];
  if (counting.by === 'person of parent') return `people, by ${field} in ${counting.parent.table}`;
  return counting.by === 'person' ? `people, by ${field}` : `records, by ${field}`;
}

/** Some of a field's values: trimmed, and not empty. */
export function firstValues(rows: TableSketch['firstRows'], field: number): string[] {
  const values: string[] = [];
  for (const row of rows) {
    const value = row[field]?.trim();
    if (value && values.push(value) === FIRST_VALUES) break;
  }
  return values;
}

/** A field that is blank in all the first rows would count no one. */
function candidates(table: TableSketch): Candidate[] {
  const known = candidatesOf.get(table);
  if (known) return known;
  const found = table.fields.flatMap((name, field) => {
    const values = firstValues(table.firstRows, field);
    const examples = [...new Set(values)];
    const uniqueness = examples.length / values.length;
    const evidence = {
      table: table.name,
      name,
      type: '',
      examples,
      uniqueness,
      countsPeople: true,
    };
    if (examples.length === 0) return [];
    return { ...evidence, field, words: nameWords(name), identifier: findIdentifier(evidence) };
  });
  candidatesOf.set(table, found);
  return found;
}

function hasPersonKey(table: TableSketch, personKeys: readonly Pattern[]): boolean {
  const isNamed = table.fields.some((field) => matchesField(personKeys, table.name, field));
  return isNamed || personNumber(candidates(table)) !== undefined;
}

function personNumber(fields: readonly Candidate[]): Candidate | undefined {
  const numbers = fields.filter(
    ({ name, identifier }) => identifier?.kind === 'person number' && name !== NESTED_IN,
  );
  const named = numbers.filter(({ words }) => !OWN_KEY.test(words));
  return (
    named.find(({ words }) => MAIN_PERSON.test(words)) ??
    named.find(({ words }) => !OTHER_PERSON.test(words)) ??
    numbers.find(({ words, table }) => OWN_KEY.test(words) && isTableOf(TABLE_OF_PEOPLE, table)) ??
    named[0]
  );
}

/** Something that each person has one of, or else an id of unknown meaning that repeats. */
function personStandIn(fields: readonly Candidate[]): Candidate | undefined {
  const own = fields.filter(({ words }) => !OTHER_PERSON.test(words));
  return (
    own.find(({ identifier }) => identifier && ONE_PER_PERSON.includes(identifier.kind)) ??
    own.find(({ identifier }) => identifier?.kind === 'personal name' && !identifier.isGuess) ??
    own.find((field) => !isParentKey(field) && isUnknownId(field) && field.uniqueness !== 1)
  );
}

function isUnknownId(field: Candidate): boolean {
  return (
    OWN_KEY.test(field.words) ||
    (field.examples.length > 1 &&
      (field.identifier?.isGuess ?? !field.identifier) &&
      isIdLike(field))
  );
}

function isParentKey({ words, identifier }: Candidate): boolean {
  return identifier?.kind === 'record number' && PARENT_KEY.test(words);
}

/** A declared key that leads to patients, and not to staff, relatives or a list of codes. */
function declaredParent(
  table: TableSketch,
  tables: readonly TableSketch[],
  personKeys: readonly Pattern[],
): Counting | undefined {
  for (const { columns, referenced, table: name } of table.foreignKeys ?? []) {
    const key = candidates(table).find((it) => it.name === columns[0]);
    const holder = tables.find((it) => it.name === name);
    const field = holder?.fields.indexOf(referenced[0] ?? '') ?? -1;
    if (!key || !holder || field < 0 || columns.length > 1) continue;

    const isNested = key.name === NESTED_IN;
    if (!isNested && (OTHER_PERSON.test(key.words) || isTableOf(OTHER_PERSON, name))) continue;
    const counting = findCounting(holder, tables, personKeys);
    const isSure = counting.by === 'person of parent' || hasPersonKey(holder, personKeys);
    if (isSure || (isNested && counting.by !== 'rows')) {
      return { by: 'person of parent', field: key.field, parent: { table: name, field, counting } };
    }
  }
  return undefined;
}

/** A table that has the same key and knows its people. One named after the key comes first. */
function findParent(
  key: Candidate,
  tables: readonly TableSketch[],
  personKeys: DisclosurePolicy['personKeys'],
): Parent | undefined {
  const recordOf = (words: string): string | undefined =>
    PARENT_KEY.exec(words)?.[1]?.replaceAll(' ', '');
  const record = recordOf(key.words);
  const namesake = new RegExp(`\\b${[...(record ?? '')].join(' ?')}\\w*$`);
  const holders = tables.flatMap((table) => {
    const isNamesake = isTableOf(namesake, table.name);
    const fields = candidates(table);
    const field =
      fields.find(({ words }) => words === key.words) ??
      fields.find((it) => isParentKey(it) && recordOf(it.words) === record) ??
      fields.find(({ words }) => isNamesake && OWN_KEY.test(words));
    return field ? [{ table, field: field.field, isNamesake }] : [];
  });
  // Tables that hold the same key cannot lead any further through each other.
  const further = tables.filter((table) => !holders.some((holder) => holder.table === table));
  for (const { table, field } of holders.sort((a, b) => +b.isNamesake - +a.isNamesake)) {
    const counting = findCounting(table, further, personKeys);
    if (counting.by.startsWith('person')) return { table: table.name, field, counting };
  }
  return undefined;
}

function isTableOf(pattern: RegExp, table: string): boolean {
  return pattern.test(nameWords(withoutExtension(table)));
}
