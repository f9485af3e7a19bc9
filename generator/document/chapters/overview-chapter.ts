import { counted } from '../../../spec/counted.ts';
import { ANCHORS } from '../anchors.ts';
import { overviewDiagram } from '../diagrams/overview-diagram.ts';
import type { Block, Chapter } from '../document-model.ts';
import { type MappedTable, sourcesOf } from '../mapped-tables.ts';
import { paragraph, quiet, strong } from '../text.ts';

/** `details` follow the diagram. */
export function overviewChapter(
  tables: readonly MappedTable[],
  details: readonly Block[],
): Chapter {
  const blocks =
    tables.length > 0
      ? [...diagramBlocks(tables), ...details]
      : [paragraph(['No table is mapped yet.'])];
  return { title: 'Overview', anchor: ANCHORS.overview, blocks };
}

function diagramBlocks(tables: readonly MappedTable[]): Block[] {
  const links = tables.flatMap((own) =>
    sourcesOf(own).map((source) => ({ source, target: own.table.name })),
  );
  const description = 'Source tables and the target tables that they fill';
  const { diagram, isGrouped, arrowsLeftOut } = overviewDiagram(links, description);
  const sentences = [
    'Each arrow leads from the source, in orange, to the target, in blue. ',
    isGrouped ? 'To fit the page, a box can stand for several tables. ' : '',
    arrowsLeftOut > 0 ? `The diagram leaves out ${counted(arrowsLeftOut, 'lesser arrow')}. ` : '',
    'In the chapters that follow, a required target field is ',
  ];
  return [
    paragraph([
      sentences.join(''),
      strong('bold'),
      ', and a ',
      quiet('Rule'),
      ' says what the load does.',
    ]),
    diagram,
  ];
}
