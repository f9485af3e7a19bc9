import { dateAndTime, piecesOf } from '../../../spec/expression/formats/date-pattern.ts';
import { MONTH_NAMES } from '../../../spec/expression/formats/month-names.ts';

// A moment is a number of seconds since 1970, in no time zone.
export const DAY = 86_400;

export const ISO_DATE = 'YYYY-MM-DD';
export const ISO_MOMENT = 'YYYY-MM-DD HH:MI:SS';

const MONTHS = MONTH_NAMES.map((name) => name.slice(0, 3));
const USUAL_DAYS = 70 * 365;
/** Listed date patterns do not say what follows the seconds, but the field's length does. */
const ENDING_OF_LENGTH = ['', 'Z', '.0', '+00', '.000', '.000Z', '+00:00', '.000000'];

/** Gives NaN for a text that is no such date. What follows the seconds is ignored. */
export function dateReader(pattern: string): (text: string) => number {
  const parts = piecesOf(pattern).filter((piece) => piece.length > 1);
  const sources = parts.map((part) => {
    if (part === 'MON') return '\\W*([a-z]{3})[a-z]*';
    if (part === 'AM') return '(?:[.,:\\d]*\\s?([ap])m)?';
    const digits = `(\\d{${part === 'YYYY' ? 4 : '1,2'}})`;
    return ['HH', 'MI', 'SS'].includes(part) ? `(?:[T\\s:.,]*${digits})?` : `\\W*${digits}`;
  });
  const expression = new RegExp(`^${sources.join('')}`, 'i');
  return (text) => {
    const match = expression.exec(text.trim().toLowerCase());
    if (!match) return Number.NaN;
    const found = (part: string): string | undefined => match[parts.indexOf(part) + 1 || -1];
    const number = (part: string): number => Number(found(part) ?? 0);
    const year = found('YYYY') ? number('YYYY') : 1930 + ((number('YY') + 70) % 100);
    const month = found('MM')
      ? number('MM') - 1
      : MONTHS.findIndex((name) => name.toLowerCase() === found('MON'));
    const hour = found('AM') ? (number('HH') % 12) + (found('AM') === 'p' ? 12 : 0) : number('HH');
    const day = new Date(new Date(0).setUTCFullYear(year, month, number('DD')));
    if (day.getUTCMonth() !== month || year === 0) return Number.NaN;
    return day.getTime() / 1000 + hour * 3600 + number('MI') * 60 + number('SS');
  };
}

/** Days and times of day are each spelled once. `length` is that of the real field. */
export function datePrinter(pattern: string, length = pattern.length): (moment: number) => string {
  const { date, time } = dateAndTime(pattern);
  const spare = pattern.endsWith(':SS') && !pattern.includes('MON') ? length - pattern.length : 0;
  const ending = ENDING_OF_LENGTH[spare] ?? '';
  const clock = spare === -':SS'.length ? time.replace(':SS', '') : time;
  const dayText = spelled(date, DAY, USUAL_DAYS);
  if (!time) return (moment) => dayText(Math.floor(moment / DAY));

  // Cut at the seconds, the time of day is in two small tables that stay in the processor's cache.
  const [, minutes = '', seconds, halfDay = ''] = /^(.*MI)([:.]?SS)?(.*)$/.exec(clock) ?? [];
  const minuteText = spelled(minutes, 60, DAY / 60, halfDay !== '');
  const secondText = spelled(seconds ?? '', 1, 60);
  const halfDayText = spelled(halfDay, DAY / 2, 2);
  return (moment) => {
    const day = Math.floor(moment / DAY);
    const second = (moment - day * DAY) | 0;
    const rest = secondText(second % 60) + (halfDay ? halfDayText(+(second >= DAY / 2)) : ending);
    return dayText(day) + (minuteText((second / 60) | 0) + rest);
  };
}

/** Shared, since most of a report's fields have the same pattern. */
const known = new Map<string, (string | undefined)[]>();

/** Spells so many units after 1970, or before it. It remembers the `usual` ones on either side. */
function spelled(
  pattern: string,
  unit: number,
  usual: number,
  hasHalfDays = false,
): (count: number) => string {
  const pieces = piecesOf(pattern);
  const key = `${pattern} ${unit} ${hasHalfDays}`;
  const texts = known.get(key) ?? new Array<string | undefined>(2 * usual);
  known.set(key, texts);
  const make = (count: number): string => {
    const date = new Date(count * unit * 1000);
    return pieces.map((piece) => spell(piece, date, hasHalfDays)).join('');
  };
  return (count) => {
    if (Math.abs(count) >= usual) return make(count);
    const at = (count + usual) | 0;
    texts[at] ??= make(count);
    return texts[at];
  };
}

function spell(piece: string, date: Date, hasHalfDays: boolean): string {
  const padded = (number: number): string => String(number).padStart(piece.length, '0');
  switch (piece) {
    case 'YYYY':
      return padded(date.getUTCFullYear());
    case 'YY':
      return padded(date.getUTCFullYear() % 100);
    case 'MON':
      return MONTHS[date.getUTCMonth()] ?? '';
    case 'MM':
      return padded(date.getUTCMonth() + 1);
    case 'DD':
      return padded(date.getUTCDate());
    case 'HH':
      return padded(hasHalfDays ? date.getUTCHours() % 12 || 12 : date.getUTCHours());
    case 'MI':
      return padded(date.getUTCMinutes());
    case 'SS':
      return padded(date.getUTCSeconds());
    case 'AM':
      return date.getUTCHours() < 12 ? 'AM' : 'PM';
    default:
      return piece;
  }
}
