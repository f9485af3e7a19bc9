import { sentenceText } from '../../../spec/sentence.ts';
import type { TargetModel, TargetTable } from '../../../spec/target/target-model.ts';
import { needsNoMapping } from '../../../spec/warehouse/filled-by-warren.ts';
import { historyMark, wordsOfKind } from '../../../spec/warehouse/kind-words.ts';
import { type Star, type StarLink, starLinks, starsOf } from '../../../spec/warehouse/stars.ts';
import { grainSentence } from '../../../spec/warehouse/table-sentences.ts';
import { ANCHORS } from '../anchors.ts';
import { starDiagram } from '../diagrams/star-diagram.ts';
import type { Block, Cell, Chapter } from '../document-model.ts';
import type { MappedTable } from '../mapped-tables.ts';
import { paragraph, prose, quiet } from '../text.ts';

const KEY =
  'A fact is violet, and points to its dimensions, in blue. An aggregate or a cohort is grey, below the fact that it is made from.';

/** Without facts it has no blocks. */
export function starsChapter(model: TargetModel, mapped: readonly MappedTable[]): Chapter {
  const [stars, links] = [starsOf(model), starLinks(model)];
  const anchorOf = (table: TargetTable): string | undefined =>
    mapped.find((each) => each.table.name === table.name)?.anchor ??
    (needsNoMapping(table) ? ANCHORS.generated : undefined);

  function row(table: TargetTable, star: Star): Cell[] {
    const others = stars.filter((each) => each !== star && each.tables.includes(table));
    return [
      [[{ text: table.name, link: anchorOf(table) }]],
      [[wordsOfKind(table).label], ...prose(historyMark(table))],
      rolesCell(table, star, links),
      prose(others.map(({ fact }) => fact.name).join(', ')),
    ];
  }

  const blocks = stars.flatMap((star): Block[] => {
    const { fact, tables } = star;
    const { label } = wordsOfKind(fact);
    const diagram = starDiagram(star, links);
    const isCut = diagram.boxes.length < tables.length;
    const listing: Block = {
      kind: 'table',
      columns: [
        { title: 'Table', weight: 25 },
        { title: 'Kind', weight: 17 },
        { title: 'In the role of', weight: 29 },
        { title: 'Shared with', weight: 29 },
      ],
      rows: tables.slice(1).map((table) => row(table, star)),
    };
    return [
      { kind: 'heading', level: 2, text: `The star of ${fact.name}` },
      paragraph([
        { text: label, link: anchorOf(fact) },
        `. ${sentenceText(grainSentence(fact, model) ?? [])}`,
        isCut ? ' The diagram leaves out the tables that do not fit the page.' : '',
      ]),
      diagram,
      ...(tables.length > 1 ? [listing] : []),
    ];
  });
  const introduction = blocks.length > 0 ? [paragraph([KEY])] : [];
  return { title: 'Stars', anchor: ANCHORS.stars, blocks: [...introduction, ...blocks] };
}

function rolesCell(table: TargetTable, star: Star, links: readonly StarLink[]): Cell {
  if (table.of) return [[quiet(`made from ${table.of}`)]];
  if (table.kind === 'bridge') return [[quiet('the members of its group')]];
  return links
    .filter(({ from, to }) => to === table && star.tables.includes(from))
    .filter(({ from }) => from.kind !== 'bridge' || table.kind !== 'group')
    .flatMap(({ from, fields }) =>
      fields.map(({ name, view }) => [
        name,
        ...(from === star.fact ? [] : [quiet(` of ${from.name}`)]),
        ...(view ? [quiet(` (view ${view})`)] : []),
      ]),
    );
}
