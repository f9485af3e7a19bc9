import { dateAndTime, piecesOf } from '../../../spec/expression/formats/date-pattern.ts';
import { numberMarks } from '../../../spec/expression/formats/number-pattern.ts';
import { DATE_PARTS } from '../../../spec/profile/date-format.ts';
import type { FieldType } from '../../../spec/target/field-type.ts';
import { PLAIN_PATTERNS } from '../date-shape.ts';
import { lacks } from '../lacks.ts';
import { onlyIf, printCase } from '../layout.ts';
import { readBoolean } from '../portable/convert.ts';
import { doubleParts, exactScale } from '../read-number.ts';
import { SQL_SERVER_BASICS as BASICS } from './sql-server-basics.ts';

// Without regular expressions, `like` tells the shape of a text, and `try_convert` reads it.

const DIGIT = '[0-9]';
/** The styles of `convert`, by the order of a date's parts. Those of two-digit years are 100 less. */
const STYLES: Readonly<Record<string, number>> = {
  'MM DD YYYY': 101,
  'DD MM YYYY': 103,
  'YYYY MM DD': 111,
  'DD MON YYYY': 106,
  'MON DD YYYY': 107,
};

/** `try_convert` stops the statement at very long text. */
const LONGEST_DATE = 60;

const isPart = (piece: string): boolean => DATE_PARTS.some((part) => part === piece);

export function readText(text: string, to: FieldType, format: string | undefined): string {
  switch (to.kind) {
    case 'boolean':
      return readBoolean(text, BASICS);
    case 'time':
      return readTime(text);
    case 'datetime': {
      const patterns = format
        ? [format]
        : ['YYYY-MM-DD HH:MI', 'YYYY/MM/DD HH:MI', ...PLAIN_PATTERNS];
      return printCase(patterns.map((pattern) => readDate(text, pattern)));
    }
    default:
      return readNumber(text, to, format);
  }
}

function readTime(text: string): string {
  const tests = [
    `${text} like '${DIGIT}%:[0-5]${DIGIT}%'`,
    `${text} not like '%[^0-9:.]%'`,
    `${text} not like '%:%:%:%'`,
  ];
  // Cut at the sixth decimal, since a cast would round it.
  const clock = `left(${text}, charindex('.', ${text} + '.') + 6)`;
  return onlyIf(tests.join('\n  and '), `try_cast(${clock} as time(6))`);
}

function readNumber(text: string, to: FieldType, format: string | undefined): string {
  const { point, thousands } = numberMarks(format);
  const { plain } = doubleParts(text, format);
  const scale = exactScale(to);
  const tests = [
    `${text} like '%${DIGIT}%'`,
    `${text} not like '%[^-+0-9${point}${thousands}${scale === undefined ? 'eE' : ''}]%'`,
    ...(thousands
      ? wrongGroups(point, thousands).map((it) => `${text} + ';' not like '${it}'`)
      : []),
  ];
  if (scale === undefined) {
    tests.push(
      `${plain} not like '${DIGIT.repeat(16)}%'`,
      `${plain} not like '[-+]${DIGIT.repeat(16)}%'`,
    );
    return onlyIf(tests.join('\n  and '), `try_cast(${plain} as float)`);
  }
  tests.push(`${plain} not like '%.${'_'.repeat(scale)}%[1-9]%'`);
  const exact = `try_cast(try_cast(${plain} as decimal(38, ${scale})) as ${BASICS.typeName(to)})`;
  return onlyIf(tests.join('\n  and '), exact);
}

/** Of text with a semicolon after it. */
function wrongGroups(point: string, thousands: string): string[] {
  const tooShort = [0, 1, 2].map((count) => `%${thousands}${DIGIT.repeat(count)}[^0-9]%`);
  const tooLong = [`%${thousands}${DIGIT.repeat(4)}%`, `%${DIGIT.repeat(4)}${thousands}%`];
  return [...tooShort, ...tooLong, `%${point}%${thousands}%`, `[0${thousands}]%${thousands}%`];
}

function readDate(text: string, pattern: string): [when: string, result: string] {
  const { date, time } = dateAndTime(pattern);
  const pieces = piecesOf(date);
  if (pieces.every(isPart)) return readPacked(text, pattern);

  const order = pieces.filter(isPart).join(' ');
  const style = STYLES[order.replace(/\bYY\b/, 'YYYY')];
  if (!style || !/^([ T]HH:MI(:SS)?( ?AM)?)?$/.test(time)) return noStyle(pattern);
  const shapes = pieces.map((piece) => {
    if (piece === 'MON') return '[A-Za-z][A-Za-z][A-Za-z]%';
    if (piece.startsWith('YY')) return DIGIT.repeat(piece.length);
    return isPart(piece) ? `${DIGIT}%` : `[${piece.replace("'", "''")}]`;
  });
  const separator = pieces.find((piece) => !isPart(piece)) ?? '';
  const hasName = date.includes('MON');
  const local = time ? withoutZone(text) : text;
  const spaced = time && !hasName ? `replace(${local}, 'T', ' ')` : local;
  const respelled = (hasName ? ' ' : '/.-').includes(separator)
    ? spaced
    : `replace(${spaced}, ${BASICS.text(separator)}, '${hasName ? ' ' : '/'}')`;
  const number = date === 'YYYY-MM-DD' ? 121 : style - (order.includes('YYYY') ? 0 : 100);
  const read = `try_convert(datetime2(7), ${respelled}, ${number})`;
  const tests = [
    `${text} like '${shapes.join('')}${time ? '%' : ''}'`,
    `len(${text}) <= ${LONGEST_DATE}`,
    ...(time ? [`${text} not like '%:%[-+]%[^0-9:]%'`, `${text} not like '%:%Z_%'`] : []),
  ];
  // By way of text, since a cast would round 23:59:59.9999999 into the next day.
  return [tests.join('\n  and '), `cast(convert(varchar(26), ${read}, 121) as datetime2(6))`];
}

/** The clock time stays as it is written. A zone starts at the first sign or Z after a colon. */
function withoutZone(text: string): string {
  const colon = `charindex(':', ${text} + ':')`;
  const zone = `patindex('%[-+Z]%', substring(${text}, ${colon} + 1, ${LONGEST_DATE}) + 'Z')`;
  return `left(${text}, ${colon} + ${zone} - 1)`;
}

/** Without separators, each part has its own place. */
function readPacked(text: string, pattern: string): [when: string, result: string] {
  const pieces = piecesOf(pattern);
  if (pieces.includes('AM')) return noStyle(pattern);
  const part = (name: string): string => {
    const start = pieces.slice(0, pieces.indexOf(name)).join('').length + 1;
    return pieces.includes(name) ? `substring(${text}, ${start}, ${name.length})` : "''";
  };
  const clock = ['HH', 'MI', 'SS']
    .map((name) => `right('00' + ${part(name)}, 2)`)
    .join(" + ':' + ");
  const year = part(pieces.includes('YY') ? 'YY' : 'YYYY');
  const [month, separator, style] = pieces.includes('MON') ? ['MON', ' ', 106] : ['MM', '/', 103];
  const day = [part('DD'), part(month), year].join(` + '${separator}' + `);
  const lengths = new Set([dateAndTime(pattern).date, pattern.replace(/:SS$/, ''), pattern]);
  const respelled = pieces.includes('HH') ? `${day} + ' ' + ${clock}` : day;
  const shape = dateAndTime(pattern).date.replace(/MON|./g, (it) => (it === 'MON' ? '___' : DIGIT));
  return [
    `len(${text}) in (${[...lengths].map(({ length }) => length).join(', ')}) and ${text} like '${shape}%'`,
    `try_convert(datetime2(6), ${respelled}, ${pieces.includes('YY') ? style - 100 : style})`,
  ];
}

function noStyle(pattern: string): never {
  return lacks(
    `SQL Server and Synapse cannot read dates as ${pattern}`,
    'Use make_date with the parts of the text',
  );
}
