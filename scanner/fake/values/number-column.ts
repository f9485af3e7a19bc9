import { readingsOf } from '../../../spec/profile/ambiguous-format.ts';
import { nameWords } from '../../../spec/profile/name-words.ts';
import { NUMBER_FORMATS } from '../../../spec/profile/number-format.ts';
import type { FieldProfile } from '../../../spec/profile/scan-report.ts';
import { keyName } from '../../../spec/relationships/key-names.ts';
import { parseFieldType } from '../../../spec/target/field-type.ts';
import { type Column, longest, type Model } from '../column.ts';
import { drawListed, listedValues } from './listed.ts';
import { fromPool } from './pool.ts';
import { identifierKind } from './shapes.ts';
import { drawSpread, type Range, rangeOf } from './spread.ts';
import { textColumn } from './text-column.ts';

const PLAIN_NUMBER = /^[+-]?(?:\d{1,18}(?:\.\d{0,18})?|\.\d{1,18})$/;
/** Beyond this a double loses digits. */
const MOST_DIGITS = 15;
const MOST_DECIMALS = 6;
const USUAL_LENGTH = 4;
const USUAL_YEARS: Range = [1940, 2005];

export function isNumeric({ type }: FieldProfile): boolean {
  return ['integer', 'bigint', 'float', 'decimal'].includes(parseFieldType(type).kind);
}

/** Listed numbers stay as they are written. The rest of a measure is made up, and of a code is not. */
export function numberColumn(model: Model): Column {
  const { field, options } = model;
  const listed = listedValues(field);
  const [format] = readingsOf(field.format);
  const { point, thousands } =
    Object.entries(NUMBER_FORMATS).find(([name]) => name === format)?.[1] ??
    NUMBER_FORMATS['decimal point'];
  const plain = listed.map(({ value }) =>
    value.trim().replaceAll(thousands, '').replace(point, '.'),
  );
  if (!plain.every((text) => PLAIN_NUMBER.test(text))) return textColumn(model);

  const isCode = keyName(field.name).isMarked || /code|cd$/i.test(field.name);
  const listedScale = longest(plain.map((text) => text.replace(/^[^.]*/, ''))) - 1;
  const scale = scaleOf(model, listed.length > 0 ? listedScale : undefined, isCode);
  const range = new Set(plain).size > 1 ? rangeOf(plain.map(Number)) : usualRange(model, scale);
  const spread = drawSpread(model, Number, range);
  const print = printer(scale, options.isPlain ? '.' : point);
  const madeUp: Column['cell'] = (row) => print(spread(row));

  const texts = options.isPlain ? plain : listed.map(({ value }) => value);
  const draw = drawListed(model, listed, !isCode);
  const decimals = Math.max(scale, listedScale);
  const type = {
    kind: decimals > 0 ? 'decimal' : 'integer',
    length: Math.max(20 + decimals, longest(texts)),
    scale: decimals,
  } as const;

  if (listed.length === 0)
    return { ...type, ...(isCode ? fromPool(model, madeUp) : { cell: madeUp }) };
  return {
    ...type,
    choice: { count: texts.length, text: (index) => texts[index] ?? '', at: draw },
    cell: (row) => {
      const index = draw(row);
      return index < texts.length ? (texts[index] ?? '') : madeUp(row);
    },
  };
}

function scaleOf({ field }: Model, listedScale: number | undefined, isCode: boolean): number {
  const type = parseFieldType(field.type);
  if (type.kind === 'integer' || type.kind === 'bigint') return 0;
  const declared = type.kind === 'decimal' ? type.scale : undefined;
  const shaped = /[.,](9+)$/.exec(field.disclosure?.shapes[0] ?? '')?.[1]?.length;
  const usual = isCode ? 0 : Math.max(0, Math.min(2, (field.maxLength || USUAL_LENGTH) - 2));
  // A REAL that lists only 0 has fractions among the values that it leaves out.
  const seen = field.type === 'REAL' ? listedScale || undefined : listedScale;
  return Math.min(declared ?? seen ?? shaped ?? usual, MOST_DECIMALS);
}

/** For a field of which the report gives little but its name, its length and perhaps a shape. */
function usualRange(model: Model, scale: number): Range {
  const { name, type, maxLength, disclosure } = model.field;
  const words = nameWords(name);
  const [shape] = disclosure?.shapes ?? [];
  if (/\b(?:year|yr|yob)\b|year$/.test(words) && (maxLength || 4) === 4) return USUAL_YEARS;
  if (/\bmonth\b/.test(words) && (maxLength || 2) <= 2) return [1, maxLength === 1 ? 9 : 12];
  if (/\bday\b/.test(words) && (maxLength || 2) === 2) return [1, 28];
  if (/\bage\b/.test(words) && (maxLength || 2) > 1) return [18, 90];
  if (identifierKind(model) === 'coordinates' && scale > 0) {
    return shape?.startsWith('-') ? [-89, -10] : [10, 89];
  }
  const room = (maxLength || USUAL_LENGTH) - (scale > 0 ? scale + 1 : 0);
  const shaped = /^9+/.exec(shape ?? '')?.[0].length;
  const digits = Math.max(1, Math.min(shaped ?? room, scale > 0 ? 4 : MOST_DIGITS));
  const high = Math.min(10 ** digits - 1, largestOf(type));
  const isWithheld = disclosure?.decision === 'withheld';
  return [isWithheld ? Math.min(10 ** (digits - 1), high) : 1, high];
}

/** A file's INT has no size. */
function largestOf(type: string): number {
  if (/^tinyint/i.test(type)) return 2 ** 7 - 1;
  if (/^(smallint|int2)/i.test(type)) return 2 ** 15 - 1;
  return type !== 'INT' && parseFieldType(type).kind === 'integer'
    ? 2 ** 31 - 1
    : 10 ** MOST_DIGITS;
}

/** Whole numbers print several times as fast as `toFixed` works. */
function printer(scale: number, point: string): (value: number) => string {
  const limit = 10 ** MOST_DIGITS;
  const within = (value: number): number => Math.max(-limit, Math.min(value, limit));
  if (scale === 0) return (value) => String(Math.round(within(value)));
  const unit = 10 ** scale;
  const spell = (units: number): string => point + String(units).padStart(scale, '0');
  const usual = Array.from({ length: Math.min(unit, 100) }, (_, units) => spell(units));
  return (value) => {
    const units = Math.round(Math.abs(within(value)) * unit);
    const whole = Math.floor(units / unit);
    const fraction = Math.max(0, Math.min(units - whole * unit, unit - 1)) | 0;
    const text = whole + (usual[fraction] ?? spell(fraction));
    return value < 0 && units > 0 ? `-${text}` : text;
  };
}
