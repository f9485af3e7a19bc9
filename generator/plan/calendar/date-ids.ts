import type { Calendar } from '../../../spec/target/target-model.ts';
import type { Scalar } from '../tree/nodes.ts';
import { call, integer } from '../tree/scalars.ts';

type Grain = Calendar['grain'];

const HUNDRED = integer(100);

/** 20200131 for a day, and 202001 for a month. */
export function idOfDate(date: Scalar, grain: Grain): Scalar {
  const month = call('plus', call('times', call('year', date), HUNDRED), call('month', date));
  return grain === 'month' ? month : call('plus', call('times', month, HUNDRED), call('day', date));
}

export function idOfIsoDate(date: string, grain: Grain): Scalar {
  return integer(Number(date.replaceAll('-', '').slice(0, grain === 'month' ? 6 : 8)));
}

/** The day, or the month's first. Null for a number that is no such id. */
export function dateOfId(id: Scalar, grain: Grain): Scalar {
  const month = grain === 'month' ? id : call('quotient', id, HUNDRED);
  const day = grain === 'month' ? integer(1) : call('whole %', id, HUNDRED);
  return call('make_date', call('quotient', month, HUNDRED), call('whole %', month, HUNDRED), day);
}
