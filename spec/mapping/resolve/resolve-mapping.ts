import { withFanOut } from '../../concepts/resolve-concept.ts';
import { asCondition, asText, FormatError } from '../../expression/convert.ts';
import { ExpressionError } from '../../expression/syntax.ts';
import type { Typed } from '../../expression/typed.ts';
import { declaredType, isConvertible } from '../../expression/value-type.ts';
import { didYouMean } from '../../names/did-you-mean.ts';
import { findByName } from '../../names/find-by-name.ts';
import type { Parameter } from '../../relations/relation.ts';
import { idFieldOf } from '../../target/id-field.ts';
import { toBeFilled } from '../../target/stem-table.ts';
import type { TargetField, TargetModel, TargetTable } from '../../target/target-model.ts';
import { bridgeOf } from '../../warehouse/bridges.ts';
import { lagFills } from '../../warehouse/lags.ts';
import { adviseOnFill, checkUnfilled } from '../check/check-fields.ts';
import type { Problem } from '../check/problem.ts';
import { effectiveRule, expressionOf } from '../field-rule.ts';
import { findFieldMapping } from '../find-mapping.ts';
import type { Place } from '../place.ts';
import type { FieldMapping, SourceTable, TableMapping } from '../spec.ts';
import { resolveRule } from './resolve-rule.ts';
import { type Fill, inputsOf, type ResolvedMapping } from './resolved-mapping.ts';
import type { Scope } from './rule-scope.ts';
import { fieldLookup, formatProblem, noSuchField } from './source-fields.ts';
import { typedExpression } from './typed-expression.ts';

type Within = Pick<NonNullable<Problem['within']>, 'part' | 'text'>;

interface Context extends Scope {
  readonly mapping: TableMapping;
  readonly target: TargetTable;
  readonly problems: Problem[];
}

export function resolveMapping(
  mapping: TableMapping,
  source: SourceTable | undefined,
  target: TargetTable,
  model: TargetModel,
  parameters: readonly Parameter[] | undefined,
): ResolvedMapping {
  const findField = fieldLookup(source);
  const context: Context = { mapping, source, target, model, findField, parameters, problems: [] };
  const place: Place = { kind: 'mapping', mapping: mapping.id };
  const resolve = (within: Within, finish: (value: Typed) => Typed): Typed | undefined =>
    attempt(context, place, within, () => finish(typedExpression(within.text, context)));

  const where =
    mapping.where === undefined
      ? undefined
      : resolve({ part: 'where', text: mapping.where }, asCondition);
  const key = mapping.key.flatMap((text) => resolve({ part: 'key', text }, asText) ?? []);

  const idField = idFieldOf(target, model);
  const id = idField && { field: idField, isNumbered: isNumbered(mapping, idField) };
  const bridge = bridgeOf(target, model);
  const numbered = id?.isNumbered ? id.field : bridge?.groupField;
  const given = withFanOut(
    mapping.fields.flatMap((written) => resolveField(written, numbered, context) ?? []),
    target,
  );
  const lags = lagFills(mapping, target, given);
  const fills = [...given, ...lags.fills];
  const idFill = fills.find((fill) => fill.field === idField);

  const problems = [
    ...context.problems,
    ...lags.problems,
    ...fills.flatMap((fill) => adviseOnFill(mapping, fill)),
    ...(source?.stem ? [] : checkUnfilled(mapping, toBeFilled(target), numbered)),
  ];
  const naturalKey = mapping.key.length === 0 && idFill ? inputsOf(idFill).map(asWritten) : key;
  return { mapping, target, bridge, where, key: naturalKey, id, fills, problems };
}

/** Beside a key, an arrow into the id only shows where it comes from. Without one, it is a copy. */
function isNumbered(mapping: TableMapping, idField: TargetField): boolean {
  const written = findFieldMapping(mapping, idField.name);
  const holdsNumbers = isConvertible('integer', declaredType(idField.type));
  if (!holdsNumbers || idField.references || written?.rule) return false;
  return mapping.key.length > 0 || !written || !effectiveRule(written);
}

/** A key stays text, so that `007` is not `7`. */
function asWritten(value: Typed): Typed {
  return value.kind === 'convert' && value.value.type === 'text' ? value.value : asText(value);
}

function resolveField(
  written: FieldMapping,
  numbered: TargetField | undefined,
  context: Context,
): Fill | undefined {
  const { mapping, source, target, problems } = context;
  const ends = { mapping: mapping.id, target: written.target };
  const place: Place = { kind: 'field', ...ends };

  const before = problems.length;
  for (const arrow of written.arrows) {
    if (!source || findByName(source.fields, arrow.source)) continue;
    const message = noSuchField(source, arrow.source);
    problems.push({
      severity: 'error',
      message,
      place: { kind: 'arrow', ...ends, source: arrow.source },
    });
  }
  const field = findByName(target.fields, written.target);
  if (!field) {
    const remedy = didYouMean(written.target, target.fields) || ' Choose another, or remove it.';
    const message = `${target.name} has no field "${written.target}".${remedy}`;
    problems.push({ severity: 'error', message, place });
  }

  const rule = effectiveRule(written);
  if (!field || !rule || field === numbered || problems.length > before) return undefined;
  const text = expressionOf(rule);
  const within = text === undefined ? undefined : ({ part: 'rule', text } as const);
  const resolved = attempt(context, place, within, () =>
    resolveRule(rule, written, field, context),
  );
  return resolved && { field, written, ...resolved };
}

function attempt<Result>(
  { mapping, source, problems }: Context,
  place: Place,
  within: Within | undefined,
  work: () => Result,
): Result | undefined {
  try {
    return work();
  } catch (error) {
    if (!(error instanceof ExpressionError)) throw error;
    const { message, span } = error;
    if (error instanceof FormatError) {
      problems.push(formatProblem(error, source ?? { name: mapping.from, fields: [] }));
    } else {
      const stretch = within && span.end > 0 ? { ...within, ...span } : undefined;
      problems.push({ severity: 'error', message, place, within: stretch });
    }
    return undefined;
  }
}
