import { asDatetime, asText, convert } from '../../expression/convert.ts';
import type { Typed } from '../../expression/typed.ts';
import { mistake } from '../../expression/unwritten.ts';
import { findByName } from '../../names/find-by-name.ts';
import {
  isRequired,
  type TableKind,
  type TargetField,
  type TargetTable,
} from '../../target/target-model.ts';
import { resolveBand, resolveMinidimension } from '../../warehouse/dimensions/resolve-members.ts';
import { hasSpecialMembers } from '../../warehouse/special-members.ts';
import type { ReferenceRule } from '../spec.ts';
import type { Reference } from './resolved-mapping.ts';
import { noSuchTable, type Scope } from './rule-scope.ts';
import { typedExpression } from './typed-expression.ts';

export interface Referring {
  readonly rule: ReferenceRule;
  /** What the rule reads, each of the type that it has by itself. */
  readonly inputs: readonly Typed[];
  readonly field: TargetField;
  /** The table that is referenced. */
  readonly table: TargetTable;
  readonly scope: Scope;
}

/** By the kind of the referenced table: what differs from a lookup by a key of texts. */
const BY_KIND: Partial<Record<TableKind, (referring: Referring) => Partial<Reference>>> = {
  band: resolveBand,
  minidimension: resolveMinidimension,
  calendar: ({ inputs, rule }) => {
    if (inputs.length > 1) {
      throw mistake('A calendar is found by one date. Remove the other fields.');
    }
    return {
      key: inputs.map((input) => convert(input, { kind: 'date' })),
      missing: rule.missing ?? 'infer',
    };
  },
  // An owner without rows is no miss, so the lookup leaves it to the empty set.
  group: ({ rule }) => ({ missing: rule.missing ?? 'empty' }),
};

/** Throws an `ExpressionError` for a reference that cannot be made. */
export function resolveReference(
  rule: ReferenceRule,
  inputs: readonly Typed[],
  field: TargetField,
  scope: Scope,
): Reference {
  const table = findByName(scope.model.tables, rule.table);
  if (!table) throw mistake(noSuchTable(scope.model, rule.table));
  const fault = faultOf(rule, field, table);
  if (fault) throw mistake(fault);
  const own = table.kind && BY_KIND[table.kind]?.({ rule, inputs, field, table, scope });
  const usual = table.kind === 'dimension' ? 'infer' : 'unknown';
  return {
    kind: 'reference',
    table,
    key: own?.key ?? inputs.map(asText),
    missing: rule.missing ?? (hasSpecialMembers(table) ? usual : 'reject'),
    at: rule.at === undefined ? undefined : asDatetime(typedExpression(rule.at, scope)),
    ...own,
  };
}

function faultOf(
  { missing, at }: ReferenceRule,
  field: TargetField,
  table: TargetTable,
): string | undefined {
  if (missing === 'empty' && isRequired(field)) {
    return 'It is required, so it cannot be left empty. Set "missing" to reject or filter.';
  }
  if (missing === 'unknown' && !hasSpecialMembers(table)) {
    return `${table.name} is no dimension, so it has no unknown member. Set "missing" to reject, filter or empty.`;
  }
  if (table.kind === 'dimension') return undefined;
  if (missing === 'infer') return 'Only a dimension has late-arriving members. Remove "missing".';
  return at === undefined ? undefined : `${table.name} has no versions. Remove "at".`;
}
