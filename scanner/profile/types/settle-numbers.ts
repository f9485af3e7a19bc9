import { readingsOf } from '../../../spec/profile/ambiguous-format.ts';
import { NUMBER_FORMATS } from '../../../spec/profile/number-format.ts';
import type { FieldType } from './infer-type.ts';

const PLAIN = 'decimal point';
const POINT_OF = new Map(Object.entries(NUMBER_FORMATS).map(([name, { point }]) => [name, point]));

/**
 * `1,200` and `1.200` may each be a fraction or a thousand. One file writes its fractions one way,
 * so a table's other fields settle it. Failing that, only a file that is not separated by commas
 * leaves `1.200` open. Takes the types of one table's fields, and returns them in their order.
 */
export function settleNumbers(types: readonly FieldType[], isCommaSeparated: boolean): FieldType[] {
  const points = new Set(types.flatMap(({ format = '' }) => POINT_OF.get(format) ?? []));
  return types.map(({ type, format }) => {
    const open = readingsOf(format);
    if (format === PLAIN) return { type };
    if (open.length < 2 || !open.every((each) => POINT_OF.has(each))) return { type, format };

    const [usual, other] = points;
    const point = usual ?? (isCommaSeparated && open.includes(PLAIN) ? '.' : undefined);
    const chosen = other ? undefined : open.find((each) => POINT_OF.get(each) === point);
    if (!chosen) return { type, format };
    if (chosen === PLAIN) return { type };
    return { type: type === 'REAL' && chosen.includes('thousands') ? 'INT' : type, format: chosen };
  });
}
