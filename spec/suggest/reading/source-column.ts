import { groupsByKey } from '../../group-by.ts';
import type { SourceField, SourceTable } from '../../mapping/spec.ts';
import type { FieldProfile, TableProfile } from '../../profile/scan-report.ts';
import { uniquenessOf } from '../../relationships/key-facts.ts';
import { keyName, rowName } from '../../relationships/key-names.ts';
import type { Knowledge, TableMatches } from '../knowledge.ts';
import type { Meaning } from '../lexicon/meanings.ts';
import type { Content } from '../roles/role.ts';
import { type Coding, findCoding } from '../values/find-coding.ts';
import { sampleOf } from '../values/listed-values.ts';
import { conceptFor, SEXES } from '../values/small-code-lists.ts';
import { contentOf, isMostlyUnlisted, type Stores, storedIn } from './column-content.ts';
import { inLanguages, languagesOf } from './languages.ts';
import { hasAny, type Reading, readingOf, readName, type Word } from './read-name.ts';
import { readTableName } from './read-table-name.ts';

/** All that is known of a source field. */
export interface Column {
  readonly field: SourceField;
  readonly profile?: FieldProfile;
  /** Its name, with the meanings that its type, values and relationships add. */
  readonly reading: Reading;
  readonly described: Reading;
  readonly stores: Stores;
  readonly content?: Content;
  readonly coding?: Coding;
  /** Distinct values over filled rows. */
  readonly uniqueness?: number;
  /** Whether it is numbered like several others, as `dx1` to `dx9` are. */
  readonly isOfSeries: boolean;
  /** Where the table has both `unit_id` and `unit`. */
  readonly pairedAs?: 'id' | 'label';
}

interface TableEvidence {
  readonly table: SourceTable;
  readonly profile?: TableProfile;
  readonly matches?: TableMatches;
}

const SHORTEST_SERIES = 3;
const MOST_SEXES = 4;
const DESCRIPTION_WORDS = 9;

const lastRead = new WeakMap<SourceTable, TableEvidence & { columns: readonly Column[] }>();

/** A table is read once for all its mappings, and again only on other evidence. */
export function columnsOf(
  table: SourceTable,
  profile: TableProfile | undefined,
  knowledge: Knowledge,
): readonly Column[] {
  const matches = profile && knowledge.matches?.get(profile.name);
  const evidence = { table, profile, matches };
  const last = lastRead.get(table);
  if (last && last.profile === profile && last.matches === matches) return last.columns;
  const columns = readColumns(evidence);
  lastRead.set(table, { ...evidence, columns });
  return columns;
}

function readColumns({ table, profile, matches }: TableEvidence): Column[] {
  const profiles = new Map(profile?.fields.map((field) => [field.name.toLowerCase(), field]));
  const about = readTableName(table);
  const row = rowName(table.name);
  const systemField = table.fields.find(({ name }) => readName(name).meanings.has('system'));
  const series = groupsByKey(table.fields, withoutNumbers);
  const names = new Set(table.fields.map(({ name }) => readName(name).joined));

  return table.fields.map((field) => {
    const own = profiles.get(field.name.toLowerCase());
    const name = inLanguages(readName(field.name), about.languages);
    const isPlainCode = name.meanings.has('code') && !hasAny(name, ['reason', 'system', 'value']);
    const coding = findCoding({
      field,
      profile: own,
      readings: [name, about.reading],
      matches: own && matches && Object.hasOwn(matches, own.name) ? matches[own.name] : undefined,
      systemNames:
        isPlainCode && systemField ? sampleOf(profiles.get(systemField.name.toLowerCase())) : [],
    });
    const listed = storedIn(field, own);
    // A result's numbers are each too rare to be listed, which leaves only words such as `negative`.
    const hidesNumbers =
      listed === 'words' && name.meanings.has('value') && isMostlyUnlisted(own, profile);
    const stores = hidesNumbers ? 'unknown' : listed;
    const parent = profile?.relationships?.find(
      ({ fields, parent }) => parent && fields.length === 1 && fields[0] === field.name,
    )?.parent?.table;
    const reading = readingOf([
      ...withImplied(name, impliedBy({ field, profile: own, stores, coding }, parent)),
      ...(isOwnKey(field, row) ? [implied(['record'], '')] : []),
    ]);
    const description = readName(field.description || field.comment);
    return {
      field,
      profile: own,
      reading,
      described: inLanguages(
        readingOf(description.words.slice(0, DESCRIPTION_WORDS)),
        languagesOf([description]),
      ),
      stores,
      content: contentOf(reading, stores, about),
      coding,
      isOfSeries: (series.get(withoutNumbers(field))?.length ?? 0) >= SHORTEST_SERIES,
      pairedAs: pairedAs(readName(field.name).joined, names),
      uniqueness: profile && own && uniquenessOf(profile, own),
    };
  });
}

function withoutNumbers({ name }: SourceField): string {
  return name.replace(/\d+/g, '');
}

function pairedAs(name: string, names: ReadonlySet<string>): Column['pairedAs'] {
  if (name.length > 2 && name.endsWith('id') && names.has(name.slice(0, -2))) return 'id';
  return name !== '' && names.has(`${name}id`) ? 'label' : undefined;
}

function isOwnKey(field: SourceField, row: string): boolean {
  const { isMarked, subject, whole } = keyName(field.name);
  return isMarked && !/(code|cd)$/.test(whole) && (subject === '' || subject === row);
}

export function implied(sense: readonly Meaning[], because: string): Word {
  return { text: '', senses: [sense], certainty: 1, because };
}

/** What other evidence adds to a name. It also explains the words that the lexicon lacks. */
export function withImplied(name: Reading, further: Word | undefined): readonly Word[] {
  const sense = further?.senses[0] ?? [];
  if (!further || sense.every((meaning) => name.meanings.has(meaning))) return name.words;
  const explainsAll = !sense.includes('date');
  return [...name.words.filter(({ senses }) => senses.length > 0 || !explainsAll), further];
}

function impliedBy(
  { field, profile, stores, coding }: Pick<Column, 'field' | 'profile' | 'stores' | 'coding'>,
  parent: string | undefined,
): Word | undefined {
  if (stores === 'date' || stores === 'datetime') return implied(['date'], 'holds dates');
  if (stores === 'time') return implied(['time'], 'holds times');
  const [system] = coding?.isSure ? coding.systems : [];
  if (system) {
    return implied(system.about ? ['code', system.about] : ['code'], `${system.name} codes`);
  }

  const values = field.labels?.map(({ label }) => label) ?? sampleOf(profile);
  const few = values.length <= MOST_SEXES ? values : [];
  const sexes = new Set(few.flatMap((value) => conceptFor(SEXES, value) ?? []));
  if (sexes.size === 2) return implied(['sex'], 'its values');

  const [subject] = parent ? readTableName({ name: parent, fields: [] }).subjects : [];
  return subject && implied([subject, 'id'], `refers to ${parent}`);
}
