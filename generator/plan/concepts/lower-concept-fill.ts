import type { ConceptFill } from '../../../spec/mapping/resolve/resolved-mapping.ts';
import { isRequired } from '../../../spec/target/target-model.ts';
import { lowerExpression } from '../expressions/lower-expression.ts';
import { type Lowered, type Lowering, subjectOf } from '../expressions/lowered.ts';
import { type Count, type LoweredFill, noted, onMiss } from '../mappings/lowered-fill.ts';
import { filtered } from '../staged-rows.ts';
import type { Branch, Column, Scalar } from '../tree/nodes.ts';
import { all, call, choose, column, integer, isNotNull, isNull, NULL } from '../tree/scalars.ts';
import { CODE, VOCABULARY } from './lookup-columns.ts';

/** What the lookup has for a row's field. */
interface Found {
  /** The row's code and its vocabulary, by their columns in the lookup. */
  readonly given: ReadonlyMap<string, Lowered>;
  readonly id: Scalar;
  /** How many concepts the code has, where only the lowest is taken. */
  readonly count?: Scalar;
  /** The concept without the rule's domain, where that domain chooses the mapping's rows. */
  readonly inAnyDomain?: Scalar;
  /** Whether the ledger gives the field's coverage. */
  readonly isCovered: boolean;
}

/** The staged column that holds a fact about a field's code, where that has no concept. */
export function unmappedColumn(field: string, fact: 'code' | 'vocabulary' | 'label'): string {
  return `_unmapped ${fact} ${field}`;
}

export function noConceptReason({ lookup }: ConceptFill): string {
  return `${subjectOf(lookup.code)} has no concept`;
}

export function lowerConceptFill(fill: ConceptFill, found: Found, context: Lowering): LoweredFill {
  const { given, id, count, inAnyDomain } = found;
  const code = given.get(CODE)?.value ?? NULL;
  const subject = subjectOf(fill.lookup.code);
  const isUnmapped = all(isNull(inAnyDomain ?? id), isNotNull(code));

  const elsewhere = inAnyDomain ? [ofOtherDomain(fill, id, inAnyDomain)] : [];
  const miss =
    fill.missing && fill.missing !== 'empty'
      ? onMiss(fill.missing, context, isUnmapped, noConceptReason(fill))
      : undefined;
  const lowestTaken = `${subject} has several concepts, so the lowest id was used`;
  const hasSeveral = count && fill.role !== 'source' ? call('>', count, integer(1)) : undefined;
  const several = hasSeveral && noted(context, hasSeveral, lowestTaken);
  const coverage = found.isCovered ? coverageOf(fill, given, isUnmapped, context) : undefined;
  return {
    value: conceptValue(fill, id, code),
    faults: [...[...given.values()].flatMap(({ faults }) => faults), ...(miss?.faults ?? [])],
    filters: [...elsewhere, ...(miss?.filters ?? [])],
    marks: [...(several?.marks ?? []), ...(coverage?.marks ?? [])],
    counts: [...(several?.counts ?? []), ...(coverage?.counts ?? [])],
  };
}

function ofOtherDomain(fill: ConceptFill, id: Scalar, inAnyDomain: Scalar): Branch {
  const { field, lookup, domain } = fill;
  const reason = `${subjectOf(lookup.code)} has a concept, but not in the ${domain} domain`;
  return {
    when: all(isNull(id), isNotNull(inAnyDomain)),
    result: filtered(`${field.name}: ${reason}`),
  };
}

/** In the CDM, 0 says that a code has no concept, and null that there was nothing to map. */
function conceptValue({ field, role, missing }: ConceptFill, id: Scalar, code: Scalar): Scalar {
  if (isRequired(field)) return call('coalesce', id, integer(0));
  if (missing === 'empty' || role === 'value' || role === 'unit') return id;
  return choose([{ when: isNotNull(code), result: call('coalesce', id, integer(0)) }]);
}

function coverageOf(
  { field, label }: ConceptFill,
  given: Found['given'],
  isUnmapped: Scalar,
  context: Lowering,
): { marks: Column[]; counts: Count[] } {
  const code = given.get(CODE)?.value ?? NULL;
  const facts = [
    ['code', code],
    ['vocabulary', given.get(VOCABULARY)?.value],
    // It only describes a code, so it rejects no row.
    ['label', label && lowerExpression(label, context).value],
  ] as const;
  const unmapped = facts.flatMap(([fact, result]): Column[] =>
    result
      ? [{ name: unmappedColumn(field.name, fact), value: choose([{ when: isUnmapped, result }]) }]
      : [],
  );
  const unknown = column(unmappedColumn(field.name, 'code'));
  const reason = field.name;
  const coded = choose([
    {
      when: call('or', call('<>', column(field.name), integer(0)), isNotNull(unknown)),
      result: integer(1),
    },
  ]);
  return {
    marks: unmapped,
    counts: [
      { outcome: 'coded', reason, having: coded },
      { outcome: 'unmapped', reason, having: unknown },
    ],
  };
}
