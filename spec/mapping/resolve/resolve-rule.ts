import { resolveConcept } from '../../concepts/resolve-concept.ts';
import { checkTypes } from '../../expression/check-types.ts';
import { asText, checkedLiteral, convert } from '../../expression/convert.ts';
import { mistake, NOWHERE, typedLiteral } from '../../expression/unwritten.ts';
import { valueTypeOf } from '../../expression/value-type.ts';
import { requireWithinAt } from '../../expression/within-limits.ts';
import { LIMITS } from '../../limits/limits.ts';
import { type FieldType, parseFieldType } from '../../target/field-type.ts';
import type { TargetField } from '../../target/target-model.ts';
import { expressionOf } from '../field-rule.ts';
import type { FieldMapping, Literal, Rule } from '../spec.ts';
import { resolveReference } from './resolve-reference.ts';
import type { FillRule } from './resolved-mapping.ts';
import type { Scope } from './rule-scope.ts';
import { typedExpression } from './typed-expression.ts';

/** Throws an `ExpressionError` for a rule that cannot fill the field. */
export function resolveRule(
  rule: Rule,
  written: FieldMapping,
  field: TargetField,
  scope: Scope,
): FillRule {
  const type = parseFieldType(field.type);
  if (rule.kind === 'constant') {
    return { kind: 'value', value: typedLiteral(literalFor(rule.value, type), valueTypeOf(type)) };
  }

  const expression = expressionOf(rule);
  const inputs =
    expression === undefined
      ? written.arrows.map(({ source }) =>
          checkTypes({ kind: 'field', name: source, ...NOWHERE }, scope.findField),
        )
      : [typedExpression(expression, scope)];
  const [input, surplus] = inputs;
  if (!input) throw mistake('Its rule has nothing to read. Give it a source field in "from".');
  if (rule.kind === 'reference') return resolveReference(rule, inputs, field, scope);
  if (surplus) throw mistake('Its rule reads one source field. Combine them in an expression.');
  if (rule.kind === 'concept') return resolveConcept(rule, asText(input), field, scope);
  if (rule.kind !== 'values') return { kind: 'value', value: convert(input, type) };

  requireWithinAt(NOWHERE, LIMITS.valueMap, rule.entries.length);
  return {
    kind: 'values',
    input: asText(input),
    entries: rule.entries.map(({ from, to }) => ({ from, to: literalFor(to, type) })),
    otherwise: rule.otherwise === undefined ? undefined : literalFor(rule.otherwise, type),
  };
}

function literalFor(value: Literal, type: FieldType): Literal {
  return checkedLiteral(value === '' ? null : value, type, NOWHERE);
}
