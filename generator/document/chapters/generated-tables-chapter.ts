import type { Spec } from '../../../spec/mapping/spec.ts';
import { findByName } from '../../../spec/names/find-by-name.ts';
import type { TargetModel, TargetTable } from '../../../spec/target/target-model.ts';
import { madeSentence } from '../../../spec/warehouse/field-sentences.ts';
import { needsNoMapping } from '../../../spec/warehouse/filled-by-warren.ts';
import { ANCHORS } from '../anchors.ts';
import type { Block, Chapter } from '../document-model.ts';
import { inWords } from '../sentences/in-words.ts';
import { settingStatements } from '../sentences/table-statements.ts';
import { paragraph, prose } from '../text.ts';

/** The tables that are loaded without a mapping, and so have no chapter of their own. */
export function generatedTablesChapter(spec: Spec, model: TargetModel): Chapter {
  const blocks = model.tables
    .filter(needsNoMapping)
    .flatMap((table) => tableBlocks(table, spec, model));
  return { title: 'Generated tables', anchor: ANCHORS.generated, blocks };
}

function tableBlocks(table: TargetTable, spec: Spec, model: TargetModel): Block[] {
  const note = findByName(spec.targetNotes, table.name);
  const said = [
    ...prose(table.description),
    ...prose(note?.comment),
    ...settingStatements(table, model),
  ];
  return [
    { kind: 'heading', level: 2, text: table.name },
    ...said.map(paragraph),
    {
      kind: 'table',
      columns: [
        { title: 'Field', weight: 30 },
        { title: 'Holds', weight: 70 },
      ],
      rows: table.fields.map((field) => [
        [[field.name]],
        [
          inWords(madeSentence(field, table)),
          ...prose(field.description),
          ...prose(findByName(note?.fields ?? [], field.name)?.comment),
        ],
      ]),
    },
  ];
}
