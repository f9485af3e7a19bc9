import { diagrams } from './diagram.ts';
import type { Block, Cell, Chapter } from './document-model.ts';
import { type MappedTable, sourceName } from './mapped-tables.ts';
import { paragraph, quiet, strong } from './text.ts';

export function overviewChapter(tables: readonly MappedTable[]): Chapter {
  const blocks = tables.length > 0 ? overview(tables) : [paragraph(['No table is mapped yet.'])];
  return { title: 'Overview', anchor: 'overview', blocks };
}

function overview(tables: readonly MappedTable[]): Block[] {
  const links = tables.flatMap(({ table, feeds }) =>
    feeds.map((feed) => ({ source: sourceName(feed), target: table.name })),
  );
  return [
    paragraph([
      'Each arrow leads from the source, in orange, to the target, in blue. In the chapters that ',
      'follow, a required target field is ',
      strong('bold'),
      ', and a ',
      quiet('Rule'),
      ' says what the load does.',
    ]),
    ...diagrams(links, 'Source tables and the target tables that they fill'),
    {
      kind: 'table',
      columns: [
        { title: 'Target table', weight: 28 },
        { title: 'Filled from', weight: 54 },
        { title: 'Marked complete', weight: 18 },
      ],
      rows: tables.map(summaryRow),
    },
  ];
}

function summaryRow({ table, anchor, feeds }: MappedTable): Cell[] {
  const complete = feeds.filter(({ mapping }) => mapping.completed).length;
  return [
    [[{ text: table.name, link: anchor }]],
    [[[...new Set(feeds.map(sourceName))].join(', ')]],
    [[`${complete} of ${feeds.length}`]],
  ];
}
