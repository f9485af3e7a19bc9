import { groupBy } from '../group-by.ts';
import type { CodeLabel, SourceField, SourceTable, Spec } from '../mapping/spec.ts';
import { findByName, sameName } from '../names/find-by-name.ts';
import { withoutExtension } from '../profile/table-name.ts';
import type { DictionaryEntry } from './parse-dictionary.ts';

export interface DictionaryOutcome {
  readonly spec: Spec;
  /** How many were added or replaced. */
  readonly descriptions: number;
  readonly labels: number;
  /** Descriptions and labels that the spec has already, in other words. */
  readonly conflicts: number;
  /** How many of the source's tables and fields it speaks of. */
  readonly matched: number;
  /** What the dictionary names and the source lacks, as `table.field`. */
  readonly unmatched: readonly string[];
}

type Described = SourceTable | SourceField;

/** Where the spec has other words already, they stay unless `replace` is set. */
export function applyDictionary(
  spec: Spec,
  entries: readonly DictionaryEntry[],
  replace: boolean,
): DictionaryOutcome {
  const { said, unmatched } = matchEntries(spec.source, entries);
  const tally = { descriptions: 0, labels: 0, conflicts: 0 };

  function choose(
    kind: 'descriptions' | 'labels',
    old: string,
    offered: readonly string[],
  ): string {
    const words = [...new Set(offered)].filter(Boolean).join(kind === 'labels' ? '; ' : '\n');
    if (words === '' || words === old) return old;
    if (old !== '') tally.conflicts++;
    if (old !== '' && !replace) return old;
    tally[kind]++;
    return words;
  }

  function describe(item: Described): string {
    const offered = said.get(item)?.map(({ description }) => description) ?? [];
    return choose('descriptions', item.description, offered);
  }

  function label(field: SourceField): CodeLabel[] {
    const labels = new Map(field.labels?.map(({ code, label }) => [code, label]));
    const offered = said.get(field)?.flatMap((entry) => entry.labels) ?? [];
    for (const same of groupBy(offered, ({ code }) => code)) {
      const words = same.map((each) => each.label);
      labels.set(same[0].code, choose('labels', labels.get(same[0].code) ?? '', words));
    }
    return [...labels].map(([code, label]) => ({ code, label }));
  }

  const source = spec.source.map((table) => ({
    ...table,
    description: describe(table),
    fields: table.fields.map((field) => {
      const labels = label(field);
      return { ...field, description: describe(field), ...(labels.length > 0 && { labels }) };
    }),
  }));
  const isChanged = tally.descriptions + tally.labels > 0;
  return { spec: isChanged ? { ...spec, source } : spec, ...tally, matched: said.size, unmatched };
}

function matchEntries(
  source: readonly SourceTable[],
  entries: readonly DictionaryEntry[],
): { said: Map<Described, DictionaryEntry[]>; unmatched: string[] } {
  const said = new Map<Described, DictionaryEntry[]>();
  const unmatched: string[] = [];
  for (const ofTable of groupBy(entries, ({ table }) => table)) {
    const tables = tablesNamed(source, ofTable[0].table);
    for (const same of groupBy(ofTable, ({ field }) => field)) {
      const { table, field } = same[0];
      const items: readonly Described[] =
        field === '' && table !== ''
          ? tables
          : tables.flatMap(({ fields }) => findByName(fields, field) ?? []);
      for (const item of items) said.set(item, [...(said.get(item) ?? []), ...same]);
      if (items.length === 0) {
        unmatched.push([table, field].filter(Boolean).join('.') || '(no name)');
      }
    }
  }
  return { said, unmatched };
}

/** A file may be named with or without its extension. */
function tablesNamed(source: readonly SourceTable[], name: string): readonly SourceTable[] {
  if (name === '') return source.filter((table) => !table.stem);
  const named = findByName(source, name);
  if (named) return [named];
  // macOS spells the accents in a file's name apart from their letters.
  const bare = (text: string): string => withoutExtension(text).normalize();
  return source.filter((table) => sameName(bare(table.name), bare(name)));
}
