import memoize from 'memoize';
import type { Named } from '../../names/named.ts';
import { withoutExtension } from '../../profile/table-name.ts';
import { isSort, isSubject, type Meaning } from '../lexicon/meanings.ts';
import { inLanguages, languagesOf } from './languages.ts';
import { hasAny, type Reading, readName } from './read-name.ts';

export interface TableReading {
  readonly reading: Reading;
  /** What a bare `code`, `date` or `id` is of. In `patient_diagnoses` that is the diagnosis. */
  readonly subjects: readonly Meaning[];
  /** Meanings that say nothing in a field's name, since they hold for the whole table. */
  readonly meanings: ReadonlySet<Meaning>;
  /** The words of its name, and a prefix that most of its fields have. */
  readonly commonWords: ReadonlySet<string>;
  readonly languages: ReadonlySet<string>;
}

/** What other things happen in or to, the narrowest first. */
const CONTAINERS: readonly Meaning[] = ['visit', 'claim', 'person', 'provider', 'site'];
const FEWEST_PREFIXED = 4;

export const readTableName = memoize(readAfresh, { cache: new WeakMap() });

function readAfresh(table: Named & { readonly fields: readonly Named[] }): TableReading {
  const bare = withoutExtension(table.name);
  const name = readName(bare.slice(bare.lastIndexOf('.') + 1));
  const languages = languagesOf([name, ...table.fields.map((field) => readName(field.name))]);
  const reading = inLanguages(name, languages);
  const meanings = [...reading.meanings];
  const all = meanings.map((it): Meaning => (it === 'admission' ? 'visit' : it)).filter(isSubject);
  const specific = all.filter((subject) => !CONTAINERS.includes(subject));
  // `gp_events` has a row for each event, not for each doctor.
  const isOfEvents = hasAny(reading, ['service', 'order', 'dispense', 'value', 'money']);
  const container = CONTAINERS.slice(0, isOfEvents ? 2 : undefined).filter((it) =>
    all.includes(it),
  );
  const [narrowest] = container;
  return {
    reading,
    subjects: specific.length > 0 || !narrowest ? specific : [narrowest],
    meanings: new Set(meanings.filter((meaning) => !isSort(meaning))),
    commonWords: new Set([...reading.words.map(({ text }) => text), ...prefixOf(table.fields)]),
    languages,
  };
}

function prefixOf(fields: readonly Named[]): string[] {
  const counts = new Map<string, number>();
  for (const { name } of fields) {
    const [first, second] = readName(name).words;
    if (first && second) counts.set(first.text, (counts.get(first.text) ?? 0) + 1);
  }
  const enough = Math.max(FEWEST_PREFIXED, 0.6 * fields.length);
  return [...counts].flatMap(([word, count]) => (count >= enough ? word : []));
}
