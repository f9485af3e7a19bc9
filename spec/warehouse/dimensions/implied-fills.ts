import { asDatetime, convert } from '../../expression/convert.ts';
import { ExpressionError } from '../../expression/syntax.ts';
import type { Typed } from '../../expression/typed.ts';
import { NOWHERE, typedLiteral } from '../../expression/unwritten.ts';
import type { Problem } from '../../mapping/check/problem.ts';
import { bareFieldMapping, effectiveRule } from '../../mapping/field-rule.ts';
import { findFieldMapping } from '../../mapping/find-mapping.ts';
import type { Fill, ResolvedMapping } from '../../mapping/resolve/resolved-mapping.ts';
import { findByName } from '../../names/find-by-name.ts';
import { parseFieldType } from '../../target/field-type.ts';
import type { TargetField, TargetTable } from '../../target/target-model.ts';
import { flagText } from '../flag-text.ts';
import { fieldWithRole, hasVersions, naturalKeysOf } from './dimension-fields.ts';
import { naturalKeyValue } from './natural-key.ts';

/** Adds what a star leaves unsaid: natural keys, voided members, and the time of each reference. */
export function withImpliedFills(resolved: ResolvedMapping): ResolvedMapping {
  const { mapping, target } = resolved;
  if (!target?.kind) return resolved;
  const problems: Problem[] = [];
  const place = { kind: 'mapping', mapping: mapping.id } as const;
  function attempt<Result>({ name }: TargetField, work: () => Result): Result | undefined {
    try {
      return work();
    } catch (error) {
      if (!(error instanceof ExpressionError)) throw error;
      problems.push({ severity: 'error', message: `${name}: ${error.message}`, place });
      return undefined;
    }
  }
  const implied = (field: TargetField | undefined, work: () => Typed | undefined): Fill[] => {
    const given = field && findFieldMapping(mapping, field.name);
    if (!field || (given && effectiveRule(given))) return [];
    const written = given ?? bareFieldMapping(field.name);
    const value = attempt(field, work);
    return value ? [{ kind: 'value', field, written, value, isImplied: true }] : [];
  };

  const keys = (target.kind === 'bridge' ? [] : naturalKeysOf(target)).flatMap((field) =>
    implied(field, () => {
      const value = naturalKeyValue(field, target, resolved.key);
      const isJudged = resolved.key.length >= mapping.key.length;
      const isToldElsewhere = mapping.key.length === 0 && target.kind !== 'fact';
      if (!value && isJudged && !isToldElsewhere) {
        problems.push({ ...unpaired(field, resolved), place });
      }
      return value;
    }),
  );
  const flag = target.kind === 'dimension' ? fieldWithRole(target, 'voided') : undefined;
  const voided = implied(flag, () => flag && voidedValue(flag, resolved));
  const fills = [...resolved.fills, ...keys, ...voided];
  return {
    ...resolved,
    fills: fills.map((fill) => attempt(fill.field, () => withTime(fill, fills, target)) ?? fill),
    problems: [...resolved.problems, ...problems],
  };
}

function unpaired({ name }: TargetField, { key }: ResolvedMapping): Omit<Problem, 'place'> {
  const message =
    key.length === 0
      ? `${name} gets the mapping's key, and it has none. Give it a key.`
      : `The parts of the key and the natural key fields differ in number. Give ${name} a rule.`;
  return { severity: 'todo', message, missing: [name] };
}

function voidedValue(field: TargetField, { incremental }: ResolvedMapping): Typed {
  const type = parseFieldType(field.type);
  const flag = (isSet: boolean): Typed => convert(typedLiteral(flagText(isSet, type)), type);
  const when = incremental?.voidedWhen;
  if (!when) return flag(false);
  const branches = [{ when, result: flag(true) }];
  return { kind: 'case', type: flag(true).type, branches, otherwise: flag(false), ...NOWHERE };
}

/** A fact has its `time`. In a dimension, only an attribute with history 2 belongs to a time. */
function withTime(fill: Fill, fills: readonly Fill[], target: TargetTable): Fill {
  if (fill.kind !== 'reference' || fill.at || !hasVersions(fill.table)) return fill;
  const field =
    fill.field.history === 2
      ? fieldWithRole(target, 'effective')
      : findByName(target.fields, target.time ?? '');
  const time = fills.find((each) => each.field === field);
  if (time?.kind !== 'value' || fill.table === target) return fill;
  return { ...fill, at: asDatetime(time.value) };
}
