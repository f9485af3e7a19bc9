import type { ReferenceFill } from '../../../spec/mapping/resolve/resolved-mapping.ts';
import { NOT_APPLICABLE } from '../../../spec/warehouse/special-members.ts';
import { lowerExpression } from '../expressions/lower-expression.ts';
import { fault, type Lowering, subjectOf } from '../expressions/lowered.ts';
import { foundOrMissed } from '../mappings/found-or-missed.ts';
import type { LoweredFill } from '../mappings/lowered-fill.ts';
import { call, choose, integer, isNull } from '../tree/scalars.ts';
import { idOfDate, idOfIsoDate } from './date-ids.ts';

/** The id follows from the date, so it takes no join. */
export function lowerDateReference(fill: ReferenceFill, context: Lowering): LoweredFill {
  const [given] = fill.key;
  const { calendar, name } = fill.table;
  if (!given || !calendar) throw new Error(`${name} is no calendar.`);
  const subject = subjectOf(given);
  const { value, faults } = lowerExpression(given, context);
  const date = context.steps.named(subject, value);
  const id = context.steps.named(`${subject} id`, idOfDate(date, calendar.grain));

  if (fill.missing === 'infer') {
    const isTooEarly = call('<', call('year', date), integer(1000));
    return {
      value: choose([{ when: isNull(date), result: integer(NOT_APPLICABLE) }], id),
      faults: [...faults, fault(context, isTooEarly, `${subject} is before the year 1000`)],
    };
  }
  const ends = [calendar.from, calendar.to].map((end) => idOfIsoDate(end, calendar.grain));
  const within = choose([{ when: call('between', id, ...ends), result: id }]);
  const found = foundOrMissed(fill, context, date, within, `${subject} is outside ${name}`);
  return { ...found, faults: [...faults, ...found.faults] };
}
