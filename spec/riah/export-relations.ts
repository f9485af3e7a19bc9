import { joinTexts } from '../mapping/merge-notes.ts';
import type { SourceField, SourceTable, Spec } from '../mapping/spec.ts';
import { findByName } from '../names/find-by-name.ts';
import type { Relation, Step } from '../relations/relation.ts';
import { stepSentence } from '../relations/step-sentence.ts';
import { inputTable, sourceTables } from '../relations/tables.ts';
import { sentenceText } from '../sentence.ts';
import type { TargetModel } from '../target/target-model.ts';

/**
 * Rabbit-in-a-Hat knows only tables. So a relation becomes one, described by its steps, and a field
 * that a mapping's steps make joins the table that the mapping starts from.
 */
export function tablesWithRelations(spec: Spec, model: TargetModel): SourceTable[] {
  return sourceTables(spec, model).map((table) => {
    const fields = [...table.fields];
    for (const mapping of spec.mappings.filter(({ from }) => from === table.name)) {
      const description = `Made by the steps of "${mapping.id}".`;
      const made = mapping.fields
        .flatMap(({ arrows }) => arrows)
        .flatMap(({ source }): SourceField[] => {
          const field = findByName(inputTable(spec, mapping, model)?.fields ?? [], source);
          return field ? [{ ...field, description, comment: '' }] : [];
        });
      for (const field of made) if (!findByName(fields, field.name)) fields.push(field);
    }
    const relation = findByName(spec.relations ?? [], table.name);
    return { ...table, fields, description: relation ? described(relation) : table.description };
  });
}

export function stepsText(steps: readonly Step[] = []): string {
  const line = (step: Step, at: number): string =>
    `${at + 1}. ${sentenceText(stepSentence(step))} ${step.logic ?? ''}`.trimEnd();
  return steps.map(line).join('\n');
}

function described(relation: Relation): string {
  if (relation.kind === 'sql') return joinTexts([relation.logic, relation.sql]);
  return joinTexts([relation.logic, `From ${relation.from}.`, stepsText(relation.steps)]);
}
