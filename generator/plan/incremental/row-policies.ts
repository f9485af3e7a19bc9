import { voidedField } from '../../../spec/incremental/row-identity.ts';
import { BIGINT, parseFieldType } from '../../../spec/target/field-type.ts';
import type { TargetField } from '../../../spec/target/target-model.ts';
import { lowerExpression } from '../expressions/lower-expression.ts';
import { fault, type Steps } from '../expressions/lowered.ts';
import type { LoweredFill } from '../mappings/lowered-fill.ts';
import type { Feed } from '../mappings/plan-mapping.ts';
import { filtered, UNIT, UNIT_FIELD } from '../staged-rows.ts';
import type { Branch, Column, Scalar } from '../tree/nodes.ts';
import { choose, flagLiteral, integer, isNotNull, isNull, literal } from '../tree/scalars.ts';
import { isIncremental, linkOf } from './memory.ts';

/** Of a staged row: 1 where it lacks something that it references, and that may yet arrive. */
export const LACKS = '_lacks';

type Field = LoweredFill & { readonly fill: Feed['fills'][number] };

interface Policies {
  /** They come before the fates of the rules, and after them. */
  readonly first: readonly Omit<LoweredFill, 'value'>[];
  readonly last: readonly Omit<LoweredFill, 'value'>[];
  readonly stored: readonly Column[];
}

/** What an incremental mapping adds to each of its rows. */
export function lowerPolicies(feed: Feed, fields: readonly Field[], steps: Steps): Policies {
  if (!isIncremental(feed)) return { first: [], last: [], stored: [] };
  const { voidedWhen, voided } = feed.incremental;
  const isVoided = voidedWhen && lowerExpression(voidedWhen, { steps, purpose: 'voidedWhen' });
  const when = isVoided ? [isVoided.value] : [];
  const filters =
    voided === 'delete'
      ? when.map((it) => ({ when: it, result: filtered('the row is voided') }))
      : [];

  const flag = voidedField(feed.target);
  const flags = flag && !fields.some(({ fill }) => fill.field === flag) ? [flag] : [];
  const flagOf = (field: TargetField): Scalar =>
    choose(
      voided === 'flag' ? when.map((it) => ({ when: it, result: flagValue(field, true) })) : [],
      flagValue(field, false),
    );

  const link = linkOf(feed).map(({ name }) => name);
  const faults = fields
    .filter(({ fill }) => link.includes(fill.field.name))
    .map(({ fill, value }) =>
      fault(
        { steps, purpose: fill.field.name },
        isNull(value),
        'the field is part of the grain, but is empty',
      ),
    );
  const misses = fields.flatMap(missesOf).map((it): Branch => ({ when: it, result: integer(1) }));
  return {
    first: [{ faults: isVoided?.faults ?? [], filters }],
    last: [{ faults }],
    stored: [
      { name: UNIT, value: steps.field(UNIT_FIELD) },
      { name: LACKS, value: choose(misses, literal(null, BIGINT)) },
      ...flags.map((field) => ({ name: field.name, value: flagOf(field) })),
    ],
  };
}

export function flagValue(field: TargetField, isSet: boolean): Scalar {
  return flagLiteral(isSet, parseFieldType(field.type));
}

/** A late-arriving member keeps its id, so the rows that point to it need not wait. */
function missesOf({ fill, marks = [], filters = [] }: Field): Scalar[] {
  if (fill.kind !== 'reference' || fill.missing === 'infer') return [];
  return [...marks.map(({ value }) => isNotNull(value)), ...filters.map(({ when }) => when)];
}
