import { defaultMappingId } from '../../../spec/mapping/spec.ts';
import { ONE_ROW } from '../../../spec/relations/table-names.ts';
import type { TargetModel } from '../../../spec/target/target-model.ts';
import { bareTableName } from '../../source-table-name.ts';
import { diagrams, type Link } from '../diagrams/diagram.ts';
import { withSeriesJoined } from '../diagrams/numbered-series.ts';
import type { Block, Chapter, Text } from '../document-model.ts';
import { fieldEntries } from '../field-entries.ts';
import { type Feed, type MappedTable, sourceName } from '../mapped-tables.ts';
import { mappingStatements } from '../sentences/mapping-statements.ts';
import { settingStatements } from '../sentences/table-statements.ts';
import { paragraph, prose, quiet } from '../text.ts';
import { fieldTable } from './field-table.ts';
import { valueMapBlocks } from './value-map.ts';

export function targetChapter(target: MappedTable, model: TargetModel): Chapter {
  const { table, note } = target;
  const introduction: Text[] = [
    ...(target.inModel ? [] : [[quiet('The target model has no table of this name.')]]),
    ...prose(table.description),
    ...prose(note?.comment),
    ...settingStatements(table, model),
  ];
  return {
    title: table.name,
    anchor: target.anchor,
    blocks: [
      ...introduction.map(paragraph),
      ...target.feeds.flatMap((feed) => mappingBlocks(feed, target, model)),
    ],
  };
}

function mappingBlocks(feed: Feed, target: MappedTable, model: TargetModel): Block[] {
  // The stem table is none of the target's, and most of its fifty fields are for other domains.
  const entries = fieldEntries(feed, target).filter(
    (entry) => !feed.routes || entry.field || entry.comment || entry.target?.required,
  );
  const places = new Map(entries.map((entry, index) => [entry.name, index]));
  const links = withSeriesJoined(diagramLinks(feed)).sort(
    (a, b) => (places.get(a.target) ?? 0) - (places.get(b.target) ?? 0),
  );
  return [
    { kind: 'heading', level: 2, text: headingOf(feed) },
    ...mappingStatements(feed).map(paragraph),
    ...diagrams(links, `Fields that fill ${target.table.name} from ${sourceName(feed)}`),
    ...(entries.length > 0 ? [fieldTable(entries, feed, model)] : []),
    ...entries.flatMap((entry) => valueMapBlocks(entry, feed.source)),
  ];
}

function headingOf(feed: Feed): string {
  const { id, from, to } = feed.mapping;
  const isNamed = id !== defaultMappingId(from, to);
  if (from === ONE_ROW) return isNamed ? `One row: ${id}` : 'One row';
  return `From ${sourceName(feed)}${isNamed ? ` (${id})` : ''}`;
}

/** A field is named with its table unless all are of the table in the heading. */
function diagramLinks(feed: Feed): Link[] {
  const isOneTable = feed.links.every(({ source }) => !source || source.table === sourceName(feed));
  return feed.links.flatMap(({ source, target }) => {
    if (!source) return [];
    const label = isOneTable ? source.field : `${bareTableName(source.table)}.${source.field}`;
    return { source: label, target: target.field };
  });
}
