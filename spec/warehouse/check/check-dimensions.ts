import { fillProblem, mappingProblem, type Problem } from '../../mapping/check/problem.ts';
import { findFieldMapping } from '../../mapping/find-mapping.ts';
import type { Fill, ResolvedMapping } from '../../mapping/resolve/resolved-mapping.ts';
import { findByName } from '../../names/find-by-name.ts';
import type { TargetTable } from '../../target/target-model.ts';
import { hasVersions } from '../dimensions/dimension-fields.ts';
import { takesNoRule } from '../filled-by-warren.ts';

/** What a mapping into a dimension or a band needs, and what a reference to one needs. */
export function checkDimensions(mappings: readonly ResolvedMapping[]): Problem[] {
  return mappings.flatMap((resolved) => {
    const { mapping, target, fills } = resolved;
    if (!target) return [];
    const ofFields = fills.flatMap((fill): Problem[] => {
      const message = ruleFault(fill, target) ?? timeFault(fill, resolved, target);
      return message ? [fillProblem('error', mapping, fill, message)] : [];
    });
    return [...checkMapping(resolved, target), ...ofFields];
  });
}

function hasOwnMembers({ kind }: TargetTable): boolean {
  return kind === 'dimension' || kind === 'band';
}

function checkMapping({ mapping, id }: ResolvedMapping, target: TargetTable): Problem[] {
  if (target.kind === 'minidimension') {
    const message = `${target.name} gets its rows from the fields that reference it. Remove this mapping.`;
    return [mappingProblem('error', mapping, message)];
  }
  if (!hasOwnMembers(target)) return [];
  if (mapping.key.length === 0) {
    const message = `Each run knows the members of ${target.name} by their key. Give the mapping a key.`;
    return [mappingProblem('todo', mapping, message)];
  }
  if (id?.isNumbered) return [];
  const message = `Warren numbers the surrogate key of ${target.name}. Remove its rule.`;
  return [mappingProblem('error', mapping, message)];
}

function ruleFault(fill: Fill, target: TargetTable): string | undefined {
  if (!hasOwnMembers(target) || fill.isImplied) return undefined;
  if (takesNoRule(fill.field, target) && fill.field.role !== 'voided') {
    return 'Warren fills it from the history of each member. Remove its rule.';
  }
  if (fill.kind !== 'reference' || fill.table !== target) return undefined;
  if (target.kind === 'band') return 'A band cannot reference its own table. Remove the rule.';
  if (fill.missing !== 'infer') {
    return 'A reference to its own dimension gets a late-arriving member where it finds none. Remove "missing".';
  }
  return fill.at && 'A reference to its own table takes the time of its own row. Remove "at".';
}

/** Without the time, each fact would find the current version, and nothing would show it. */
function timeFault(
  fill: Fill,
  { mapping, fills }: ResolvedMapping,
  { time, fields }: TargetTable,
): string | undefined {
  if (fill.kind !== 'reference' || fill.at || !time || !hasVersions(fill.table)) return undefined;
  const field = findByName(fields, time);
  const isBroken =
    !fills.some((each) => each.field === field) && findFieldMapping(mapping, time)?.rule;
  if (isBroken) return undefined;
  return `It finds the version of ${fill.table.name} that was valid at ${time}. Give that field a copy or an expression, or give this one "at".`;
}
