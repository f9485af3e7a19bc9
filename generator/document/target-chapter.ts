import { findByName } from '../../spec/mapping/find-by-name.ts';
import { defaultMappingId } from '../../spec/mapping/spec.ts';
import { diagrams } from './diagram.ts';
import type { Block, Chapter, Text } from './document-model.ts';
import { type FieldEntry, fieldTable } from './field-table.ts';
import { type Feed, type MappedTable, sourceName } from './mapped-tables.ts';
import { filterSentence, keySentence } from './rule-sentences.ts';
import { paragraph, prose, quiet, strong } from './text.ts';
import { valueMapBlocks } from './value-map.ts';

export function targetChapter(target: MappedTable): Chapter {
  const { table, note } = target;
  const introduction: Text[] = [
    ...(target.inModel ? [] : [[quiet('The target model has no table of this name.')]]),
    ...prose(table.description),
    ...prose(note?.comment),
  ];
  return {
    title: table.name,
    anchor: target.anchor,
    blocks: [
      ...introduction.map(paragraph),
      ...target.feeds.flatMap((feed) => mappingBlocks(feed, target)),
    ],
  };
}

function mappingBlocks(feed: Feed, target: MappedTable): Block[] {
  const { mapping, source } = feed;
  const isNamed = mapping.id !== defaultMappingId(mapping.from, mapping.to);
  const entries = fieldEntries(feed, target);
  const links = entries.flatMap(({ name, field }) =>
    (field?.arrows ?? []).map((arrow) => ({ source: arrow.source, target: name })),
  );
  const introduction: Text[] = [
    ...(feed.isSourceMissing ? [[quiet('The source has no table of this name.')]] : []),
    ...prose(mapping.logic, strong('Logic')),
    ...prose(mapping.comment, strong('Comment')),
    ...(mapping.where ? [[strong('Filter: '), ...filterSentence(mapping.where, source)]] : []),
    ...(mapping.key.length > 0 ? [[strong('Key: '), ...keySentence(mapping.key, source)]] : []),
  ];
  return [
    {
      kind: 'heading',
      level: 2,
      text: `From ${sourceName(feed)}${isNamed ? ` (${mapping.id})` : ''}`,
    },
    ...introduction.map(paragraph),
    ...diagrams(links, `Fields of ${sourceName(feed)} that fill ${target.table.name}`),
    ...(entries.length > 0 ? [fieldTable(entries, feed)] : []),
    ...entries.flatMap((entry) => valueMapBlocks(entry, source)),
  ];
}

/** Every field of the target table, and then those that only the spec still knows. */
function fieldEntries({ mapping }: Feed, { table, note }: MappedTable): FieldEntry[] {
  const mapped = new Map(
    mapping.fields.map((field) => [
      findByName(table.fields, field.target)?.name ?? field.target,
      field,
    ]),
  );
  const names = new Set([...table.fields.map((field) => field.name), ...mapped.keys()]);
  return [...names].map((name) => ({
    name,
    target: findByName(table.fields, name),
    field: mapped.get(name),
    comment: findByName(note?.fields ?? [], name)?.comment ?? '',
  }));
}
