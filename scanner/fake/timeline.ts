import type { Column, Model } from './column.ts';
import { type DateRole, dateRole } from './date-roles.ts';
import { type Dates, datesOf, type Moments, yearRange } from './values/date-column.ts';
import { datePatternOf } from './values/date-pattern.ts';
import { DAY } from './values/date-spelling.ts';
import { identifierKind } from './values/shapes.ts';

/** For fields of which the report gives no range. */
const USUAL_YEARS = {
  birth: yearRange(1935, 2005),
  event: yearRange(2010, 2024),
  death: yearRange(2025, 2025),
};
const LONGEST_PERIOD = 30 * DAY;
const REDRAWS = 4;
/** A redraw takes the date of a row this far on, which keeps the field's distribution. */
const STRIDE = 0x3c6ef35f;

interface DateField extends DateRole {
  readonly model: Model;
  readonly dates: Dates;
}

export function dateFieldOf(model: Model): DateField | undefined {
  const pattern = datePatternOf(model.field);
  if (!pattern) return undefined;
  const named = dateRole(model.field.name);
  const isByContent =
    model.field.disclosure?.decision === 'withheld' && identifierKind(model) === 'birth date';
  const role = isByContent ? 'birth' : named.role;
  const usual = USUAL_YEARS[role === 'birth' || role === 'death' ? role : 'event'];
  return { ...named, role, model, dates: datesOf(model, pattern, usual) };
}

/** A table's dates put in order: birth before all, and an end after its start. */
export function timeline(
  fields: readonly DateField[],
  birth: Moments | undefined,
  personOf: (row: number) => number,
): Map<Model, Column> {
  const settled = new Map<DateField, Moments>();
  const leaders = new Map<string, DateField>();
  // A date takes the day of the datetime of the same name.
  const nameOf = ({ role, of }: DateField): string => `${role} ${of}`;
  for (const field of fields) {
    if (field.dates.hasTime && !leaders.has(nameOf(field))) leaders.set(nameOf(field), field);
  }

  function settle(field: DateField): Moments {
    const moments = settled.get(field) ?? momentsOf(field);
    settled.set(field, moments);
    return moments;
  }

  function momentsOf(field: DateField): Moments {
    const { role, dates } = field;
    if (role === 'birth') return (row) => dates.moments(personOf(row));
    const leader = dates.hasTime ? undefined : leaders.get(nameOf(field));
    if (leader) return settle(leader);
    const start = role === 'end' ? startOf(field, fields) : undefined;
    if (start) return ending(field, settle(start));
    const own: Moments = role === 'death' ? (row) => dates.moments(personOf(row)) : dates.moments;
    return birth ? after(birth, own) : own;
  }

  return new Map(fields.map((field) => [field.model, field.dates.column(settle(field))]));
}

/** The start of the same name, or else the nearest start or event before it. */
function startOf(end: DateField, fields: readonly DateField[]): DateField | undefined {
  const earlier = fields.slice(0, fields.indexOf(end)).reverse();
  return (
    fields.find(({ role, of }) => role === 'start' && of === end.of) ??
    [...earlier, ...fields].find(({ role }) => role === 'start') ??
    earlier.find(({ role }) => role === 'event')
  );
}

/** A listed end, such as 9999-12-31, is kept where it can be. Most periods are short. */
function ending({ dates, model }: DateField, start: Moments): Moments {
  const chance = model.chances('length');
  const unit = dates.hasTime ? 60 : DAY;
  return (row) => {
    const [from, listed] = [start(row), dates.listedMoments(row)];
    if (listed >= from) return listed;
    const share = chance(row);
    const to = Math.ceil((from + share * share * share * LONGEST_PERIOD) / unit) * unit;
    return Math.max(from, Math.min(to, LAST_MOMENT));
  };
}

const [, LAST_MOMENT] = yearRange(9999, 9999);

function after(birth: Moments, own: Moments): Moments {
  return (row) => {
    const earliest = (Math.floor(birth(row) / DAY) + 1) * DAY;
    for (let draw = 0; draw < REDRAWS; draw++) {
      const moment = own((row + draw * STRIDE) | 0);
      if (moment >= earliest) return moment;
    }
    return Math.min(earliest, LAST_MOMENT);
  };
}
