import { operandsOf, type Typed } from '../../../spec/expression/typed.ts';
import { type Fill, inputsOf } from '../../../spec/mapping/resolve/resolved-mapping.ts';
import { parseFieldType, TEXT } from '../../../spec/target/field-type.ts';
import { isRequired } from '../../../spec/target/target-model.ts';
import { hasSpecialMembers } from '../../../spec/warehouse/special-members.ts';
import { trimmed } from '../expressions/lower-conversion.ts';
import { lowerExpression } from '../expressions/lower-expression.ts';
import { fault, type Lowering, subjectOf } from '../expressions/lowered.ts';
import type { Join } from '../tree/nodes.ts';
import {
  all,
  call,
  choose,
  column,
  equal,
  isNotNull,
  isNull,
  literal,
  text,
} from '../tree/scalars.ts';
import { type LoweredFill, noted } from './lowered-fill.ts';

export const MAP_COLUMNS = { from: '_from', to: '_to' };

type PlainFill = Extract<Fill, { kind: 'value' | 'values' }>;

export function lowerFill(fill: PlainFill, context: Lowering): LoweredFill {
  const lowered =
    fill.kind === 'value' ? lowerExpression(fill.value, context) : lowerValueMap(fill, context);
  return withRequirement(fill, lowered, context);
}

/** Rejects the row where a required field would be empty. */
export function withRequirement(fill: Fill, lowered: LoweredFill, context: Lowering): LoweredFill {
  const mapsToNull =
    fill.kind === 'values' && [fill.otherwise, ...fill.entries.map(({ to }) => to)].includes(null);
  const isAlwaysMapped = fill.kind === 'values' && !mapsToNull && fill.otherwise !== undefined;
  const isMember = fill.kind === 'reference' && hasSpecialMembers(fill.table);
  const isNeverEmpty = isAlwaysMapped || isMember || lowered.value.kind === 'literal';
  if (!isRequired(fill.field) || isNeverEmpty) return lowered;

  const outcome = mapsToNull ? 'maps to null' : 'is empty';
  const reason = `${subjectOf(...inputsOf(fill).map(innermost))} ${outcome}`;
  const empty = fault(context, isNull(lowered.value), `a value is required, but ${reason}`);
  return { ...lowered, faults: [...lowered.faults, empty] };
}

/** A conversion or a function of one value is empty just when that value is. */
function innermost(input: Typed): Typed {
  const [only, second] = operandsOf(input);
  return only && !second ? innermost(only) : input;
}

/** Stands for an empty value in a value map. Empty text would be null in Oracle. */
const BLANK = ' ';

function lowerValueMap(
  { field, input, entries, otherwise }: Fill & { kind: 'values' },
  context: Lowering,
): LoweredFill {
  const type = parseFieldType(field.type);
  const given = lowerExpression(input, context);
  // Spaces around a value count only in a map that itself tells values apart by them.
  const countsSpaces = entries.some(({ from }) => from.trim() !== '' && from !== from.trim());
  const value = countsSpaces ? given.value : trimmed(input, given.value, context.steps);

  const distinct = new Map(entries.map(({ from, to }) => [from.trim() ? from : BLANK, to]));
  const rows = [...distinct].map(([from, to]) => [text(from), literal(to, type)]);
  const none = [literal(null, TEXT), literal(null, type)];
  const as = `${field.name} map`;
  const [from, to] = [column(MAP_COLUMNS.from, as), column(MAP_COLUMNS.to, as)];
  const join: Join = {
    kind: 'left',
    input: { rows: rows.length > 0 ? rows : [none], columns: Object.values(MAP_COLUMNS), as },
    on: equal(from, distinct.has(BLANK) ? call('coalesce', value, text(BLANK)) : value),
  };

  const reason = `${subjectOf(input)} is not in the value map`;
  if (otherwise === undefined) {
    const unlisted = fault(context, all(isNull(from), isNotNull(value)), reason);
    return { value: to, faults: [...given.faults, unlisted], joins: [join] };
  }
  return {
    ...noted(context, isNull(from), `${reason}, so the "else" value was used`),
    value: choose([{ when: isNull(from), result: literal(otherwise, type) }], to),
    faults: given.faults,
    joins: [join],
  };
}
