import { namesIn } from '../expression/tokens.ts';
import { findByName } from '../names/find-by-name.ts';
import { type Arrow, type FieldMapping, NO_NOTES, type Rule, type SourceTable } from './spec.ts';

/**
 * The rule that runs. A single arrow without logic is a copy. Logic says that something more than
 * a copy is meant, so such a field cannot run until it has a rule.
 */
export function effectiveRule(field: FieldMapping): Rule | undefined {
  if (field.rule) return field.rule;
  const hasLogic = [field, ...field.arrows].some((notes) => notes.logic.trim() !== '');
  return field.arrows.length === 1 && !hasLogic ? { kind: 'copy' } : undefined;
}

/** A field's mapping without arrows or notes. */
export function bareFieldMapping(target: string, rule?: Rule): FieldMapping {
  return { target, arrows: [], rule, ...NO_NOTES };
}

export function expressionOf(rule: Rule | undefined): string | undefined {
  return rule && 'expression' in rule ? rule.expression : undefined;
}

/** The fields of the table that an expression names. Without a table, every name is believed. */
export function fieldsNamedIn(expression: string, table: SourceTable | undefined): string[] {
  if (!table) return [...new Set(namesIn(expression))];
  const whole = findByName(table.fields, expression.trim());
  if (whole) return [whole.name];
  const fields = namesIn(expression).flatMap((name) => findByName(table.fields, name)?.name ?? []);
  return [...new Set(fields)];
}

/** The given arrows, and one more for each further field that the rule names. */
export function withArrowsOfRule(
  arrows: readonly Arrow[],
  rule: Rule | undefined,
  table: SourceTable | undefined,
): Arrow[] {
  const expression = expressionOf(rule);
  const added = (expression ? fieldsNamedIn(expression, table) : [])
    .filter((source) => !arrows.some((arrow) => arrow.source === source))
    .map((source) => ({ source, ...NO_NOTES }));
  return [...arrows, ...added];
}

/** The rule with each of its expressions changed. */
export function mapRuleExpressions(rule: Rule, change: (text: string) => string): Rule {
  if (rule.kind === 'copy' || rule.kind === 'constant') return rule;
  if (rule.kind === 'expression') return { ...rule, expression: change(rule.expression) };
  const expression = rule.expression && change(rule.expression);
  if (rule.kind === 'reference') return { ...rule, expression, at: rule.at && change(rule.at) };
  if (rule.kind !== 'concept') return { ...rule, expression };
  const { label, vocabularyFrom } = rule;
  return {
    ...rule,
    expression,
    label: label && change(label),
    vocabularyFrom: vocabularyFrom && change(vocabularyFrom),
  };
}

export function expressionsOfRule(rule: Rule): string[] {
  const found: string[] = [];
  mapRuleExpressions(rule, (expression) => {
    found.push(expression);
    return expression;
  });
  return found;
}
