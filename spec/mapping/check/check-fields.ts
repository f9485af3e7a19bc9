import { holdsConcepts } from '../../concepts/concept-field.ts';
import { fieldTypePhrase } from '../../expression/value-type.ts';
import { isRequired, type TargetField, type TargetTable } from '../../target/target-model.ts';
import { isFilledByWarren } from '../../warehouse/filled-by-warren.ts';
import { effectiveRule } from '../field-rule.ts';
import type { Fill } from '../resolve/resolved-mapping.ts';
import type { FieldMapping, TableMapping } from '../spec.ts';
import { fillProblem, mappingProblem, type Problem } from './problem.ts';

/** The fields that the load would leave empty, although they are required or described. */
export function checkUnfilled(
  mapping: TableMapping,
  target: TargetTable,
  numbered: TargetField | undefined,
): Problem[] {
  const writtenFields = new Map(mapping.fields.map((each) => [each.target.toLowerCase(), each]));
  const problems: Problem[] = [];
  const missing: string[] = [];
  for (const field of target.fields) {
    const written = writtenFields.get(field.name.toLowerCase());
    if (field === numbered || (written && effectiveRule(written))) continue;
    const gap = written && gapIn(written);
    if (!gap) {
      if (isRequired(field) && !isFilledByWarren(field, target)) missing.push(field.name);
      continue;
    }
    problems.push({
      severity: isRequired(field) ? 'todo' : 'warning',
      message: isRequired(field) ? `It is required. ${gap}` : `The load leaves it empty. ${gap}`,
      place: { kind: 'field', mapping: mapping.id, target: written.target },
    });
  }
  if (missing.length === 0) return problems;
  const message =
    missing.length === 1
      ? `The required field ${missing[0]} is not mapped. Give it an arrow or a constant.`
      : `Required fields are not mapped: ${missing.join(', ')}. Give each an arrow or a constant.`;
  return [{ ...mappingProblem('todo', mapping, message), missing }, ...problems];
}

function gapIn({ arrows, logic }: FieldMapping): string | undefined {
  if (arrows.length > 1) return 'Its arrows cannot run yet: add an expression that combines them.';
  if (arrows.length === 0 && logic.trim() === '') return undefined;
  return 'Its logic is prose, which cannot run yet: add a rule.';
}

/** Rabbit-in-a-Hat's specs draw such an arrow to mean a lookup. A code of digits would load as an id. */
function isNamedAsCode(name: string): boolean {
  const isCode = /code|(^|_)(cd|dx|ndc|cpt|cvx)(\d|_|$)|icd|snomed|loinc|rxnorm|rxcui|hcpcs/i;
  return isCode.test(name) && !/concept|omop/i.test(name);
}

/** What is valid, but would reject rows that were probably meant to load. */
export function adviseOnFill(mapping: TableMapping, fill: Fill): Problem[] {
  if (fill.kind !== 'value') return [];
  const { value, field } = fill;
  if (value.kind === 'literal' && value.value === null && isRequired(field)) {
    return [fillProblem('error', mapping, fill, 'It is required. Give it a value.')];
  }
  if (value.kind !== 'convert' || value.value.kind !== 'field' || value.type === 'text') return [];

  const { name, holds } = value.value;
  if (!fill.written.rule && holdsConcepts(field) && isNamedAsCode(name)) {
    const message =
      `${name} holds codes, and this field holds concept ids. ` +
      'Look the code up with a concept rule or a value map, or say with a copy rule that it is an id.';
    return [fillProblem('todo', mapping, fill, message)];
  }
  const isDate = (type: string): boolean => type.startsWith('date');
  if (!isDate(holds) || isDate(value.type)) return [];
  const message =
    `${name} holds dates, and this field ${fieldTypePhrase(value.to)}. ` +
    `Use an expression such as ${/^(month|day)_/i.exec(field.name)?.[1] ?? 'year'}(${name}).`;
  return [fillProblem('warning', mapping, fill, message)];
}
