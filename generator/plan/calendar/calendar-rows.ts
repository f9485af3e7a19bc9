import { convert } from '../../../spec/expression/convert.ts';
import { typedExpression } from '../../../spec/mapping/resolve/typed-expression.ts';
import { DAY_MS } from '../../../spec/profile/axis.ts';
import { DATE, parseFieldType } from '../../../spec/target/field-type.ts';
import type { Calendar, TargetField, TargetTable } from '../../../spec/target/target-model.ts';
import { calendarPartOf, DAY } from '../../../spec/warehouse/calendar-parts.ts';
import { monthBounds } from '../expressions/lower-dates.ts';
import { lowerExpression } from '../expressions/lower-expression.ts';
import { RowSteps } from '../expressions/row-steps.ts';
import { digitTables } from '../tree/digits.ts';
import type { Query, Scalar, Select, TableName } from '../tree/nodes.ts';
import { call, column, columns, conversion, integer, literal } from '../tree/scalars.ts';
import { idOfDate } from './date-ids.ts';

/** A `DAY` for each row of the calendar's range. */
export function daysInRange({ grain, from, to }: Calendar): Select {
  const months = (iso: string): number => 12 * Number(iso.slice(0, 4)) + Number(iso.slice(5, 7));
  const days = (Date.parse(to) - Date.parse(from)) / DAY_MS;
  const count = 1 + (grain === 'day' ? days : months(to) - months(from));
  const digits = digitTables(count, (place) => `_digit_${place}`);
  const number = digits.map(({ name }) => column(name)).reduce((a, b) => call('plus', a, b));
  const [first, ...others] = digits.map(({ input }) => input);
  const numbers: Select = {
    kind: 'select',
    columns: columns({ _number: number }),
    from: first,
    joins: others.map((input) => ({ kind: 'cross', input })),
    where: call('<', number, integer(count)),
  };
  const [start, place] = [literal(from, DATE), column('_number')];
  const day =
    grain === 'day' ? call('add_days', start, place) : monthBounds(start, place, (it) => it)[0];
  return {
    kind: 'select',
    columns: columns({ [DAY]: day }),
    from: { query: numbers, as: '_numbers' },
  };
}

/** The calendar's row for each `DAY` of a table. */
export function rowsOfDays(target: TargetTable, id: TargetField, days: TableName): Query {
  const steps = new RowSteps({ table: days, columns: new Map([[DAY, DAY]]), row: integer(1) });
  const filling = (field: TargetField): Scalar => {
    const to = parseFieldType(field.type);
    if (field === id) {
      const value = idOfDate(column(DAY), target.calendar?.grain ?? 'day');
      return conversion(value, 'integer', to);
    }
    const part = typedExpression(calendarPartOf(field)?.expression ?? 'null', {
      findField: (name) => ({ name, holds: 'date', storedAs: 'date' }),
    });
    // The model's check has made sure that every value fits.
    return lowerExpression(convert(part, to), { steps, purpose: field.name }).value;
  };
  const values = target.fields.map((field) => ({ name: field.name, value: filling(field) }));
  return steps.select({ columns: values });
}
