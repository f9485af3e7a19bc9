import { TYPE_PHRASES } from '../../../spec/expression/value-type.ts';
import type { Spec } from '../../../spec/mapping/spec.ts';
import type { Relation } from '../../../spec/relations/relation.ts';
import { type Rows, rowsBehind } from '../../../spec/relations/resolve/pipeline.ts';
import { catalogueOf } from '../../../spec/relations/tables.ts';
import type { TargetModel } from '../../../spec/target/target-model.ts';
import { ANCHORS } from '../anchors.ts';
import type { Block, Chapter } from '../document-model.ts';
import { stepStatements } from '../sentences/step-statements.ts';
import { name, paragraph, prose, strong } from '../text.ts';

/** The spec's relations, and then those that its presets bring. */
export function relationsChapter(spec: Spec, model: TargetModel): Chapter {
  const catalogue = catalogueOf(spec, model);
  const read = rowsBehind(spec.mappings.map((mapping) => catalogue.input(mapping)));
  const blocks = [...new Set([...catalogue.relations, ...read])].flatMap((rows) =>
    'relation' in rows ? relationBlocks(rows.relation, rows) : [],
  );
  const introduction = 'A relation is a table that the load makes on its way, and does not keep.';
  return {
    title: 'Relations',
    anchor: ANCHORS.relations,
    blocks: blocks.length > 0 ? [paragraph([introduction]), ...blocks] : [],
  };
}

function relationBlocks(relation: Relation, rows: Rows): Block[] {
  const introduction: Block[] = [
    { kind: 'heading', level: 2, text: relation.name },
    ...prose(relation.logic, strong('Logic')).map(paragraph),
    ...prose(relation.comment, strong('Comment')).map(paragraph),
  ];
  if (relation.kind === 'steps') {
    const pipeline = rows.kind === 'relation' ? rows.pipeline : undefined;
    const start = [strong('Start: '), 'Take the rows of ', name(relation.from), '.'];
    return [
      ...introduction,
      ...[start, ...stepStatements(relation.steps, pipeline)].map(paragraph),
    ];
  }
  return [
    ...introduction,
    paragraph(['Its rows are those of this query:']),
    { kind: 'sql', text: relation.sql.trimEnd() },
    {
      kind: 'table',
      columns: [
        { title: 'Field', weight: 48 },
        { title: 'Holds', weight: 52 },
      ],
      rows: relation.columns.map((column) => [[[column.name]], [[TYPE_PHRASES[column.type]]]]),
    },
  ];
}
