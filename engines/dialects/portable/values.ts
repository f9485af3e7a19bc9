import type { ValueType } from '../../../spec/expression/value-type.ts';
import { BIGINT, DATETIME, DOUBLE, TIME } from '../../../spec/target/field-type.ts';
import {
  type AggregateTemplate,
  SOURCE_ROW_NUMBER,
  type Templates,
  type Values,
} from '../dialect.ts';
import { type Basics, decimal } from './basics.ts';
import { CONDITIONS } from './conditions.ts';
import { convert } from './convert.ts';
import { dateLiteral, dateTemplates } from './dates.ts';
import { decimalText, numberTemplates } from './numbers.ts';
import { textTemplates } from './texts.ts';

/** What no two databases spell alike, and whatever else this one says better or must say otherwise. */
type OwnTemplates = Pick<Templates, 'sha256' | 'json' | 'is json' | 'json_value' | 'json_query'> &
  Partial<Templates>;

/** Every operation and conversion, with the same results in each database. */
export function portableValues(
  basics: Basics,
  own: OwnTemplates,
  identifier: (name: string) => string,
): Values {
  const { text, typeName, cast } = basics;
  return {
    text,
    typeName,
    cast,
    templates: {
      ...CONDITIONS,
      ...textTemplates(basics),
      ...numberTemplates(basics),
      ...dateTemplates(basics),
      'row position': () => identifier(SOURCE_ROW_NUMBER),
      'as partition': (number) => number,
      'count distinct': (value) => `count(distinct ${value})`,
      ...own,
    },
    aggregates: aggregates(basics),
    literal: (value, type) => literal(value, type, basics),
    convert: (value, conversion) => convert(value, conversion, basics),
  };
}

function aggregates(basics: Basics): Values['aggregates'] {
  const { cast } = basics;
  const decimalSum: AggregateTemplate = (value, over) => {
    const exact = cast(decimalText(cast(value, DOUBLE), basics), decimal(38, 15));
    return cast(cast(`sum(${exact})${over}`, { kind: 'text' }), DOUBLE);
  };
  return {
    count: (value, over) => `count(${value})${over}`,
    min: (value, over) => `min(${value})${over}`,
    max: (value, over) => `max(${value})${over}`,
    sum: (value, over) => cast(`sum(${cast(value, BIGINT)})${over}`, BIGINT),
    'decimal sum': decimalSum,
    average: (value, over) => `(${decimalSum(value, over)} / nullif(count(${value})${over}, 0))`,
  };
}

function literal(value: string, type: ValueType, basics: Basics): string {
  switch (type) {
    case 'text':
      return basics.text(value);
    case 'boolean':
      return /^true$/i.test(value) ? basics.true : basics.false;
    case 'date':
      return dateLiteral(value, basics);
    case 'datetime':
      return basics.cast(`'${value.slice(0, 10)} ${fullClock(value.slice(11))}'`, DATETIME);
    case 'time':
      return basics.cast(`'${fullClock(value)}'`, TIME);
    default:
      return value;
  }
}

/** With its seconds, and without zeros at the end of their decimals. */
function fullClock(clock: string): string {
  const full = clock + '00:00:00'.slice(clock.length);
  return full.includes('.') ? full.replace(/\.?0*$/, '') : full;
}
