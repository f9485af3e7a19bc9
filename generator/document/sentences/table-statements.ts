import type { TargetModel, TargetTable } from '../../../spec/target/target-model.ts';
import { tableStatements } from '../../../spec/warehouse/table-sentences.ts';
import type { Text } from '../document-model.ts';
import { strong } from '../text.ts';
import { inWords } from './in-words.ts';

/** A table's kind, grain, history and other settings, a paragraph each. */
export function settingStatements(table: TargetTable, model: TargetModel): Text[] {
  return tableStatements(table, model).map(({ label, sentence }) => [
    strong(`${label}: `),
    ...inWords(sentence),
  ]);
}
