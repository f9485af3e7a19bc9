import { type FieldType, INTEGER } from '../../../spec/target/field-type.ts';
import { lacks } from '../lacks.ts';
import {
  type Basics,
  call,
  chain,
  decimal,
  standardBasics,
  typeNames,
} from '../portable/basics.ts';
import { literalInPieces, quoteLiteral } from '../quote.ts';

/** Letter case and accents count. Spaces at the end of a text never do. */
export const BY_BYTES = 'collate Latin1_General_100_BIN2';
const LONGEST_NVARCHAR = 4000;

const bareType = typeNames({
  text: 'nvarchar(max)',
  integer: 'int',
  float: 'float',
  boolean: 'bit',
  datetime: 'datetime2(6)',
  time: 'time(6)',
  varchar: (length) => (length <= LONGEST_NVARCHAR ? `nvarchar(${length})` : undefined),
});

const cast = (value: string, type: FieldType): string => `cast(${value} as ${bareType(type)})`;

/** sqlcmd would run a line of a literal that says `go`, and replace `$(name)`. */
function text(value: string): string {
  const quote = (piece: string): string => `N${quoteLiteral(piece).split('$(').join("$' + N'(")}`;
  const [first = '', ...rest] = literalInPieces(value, quote, (code) => `nchar(${code})`);
  // Without the cast, the sum would be cut at 4,000 characters.
  if (rest.length > 0) return chain('+')(cast(first, { kind: 'text' }), ...rest);
  return value.includes('$(') ? `(${first})` : first;
}

/** rtrim() takes only spaces, so the character poses as one, while true spaces hide as `_`. */
function trimEnd(value: string, character: string): string {
  const trimmed = `rtrim(replace(replace(${value}, ' ', '_'), '${character}', ' '))`;
  return `replace(replace(${trimmed}, ' ', '${character}'), '_', ' ')`;
}

/** PDW has no format(), and text with an exponent cannot be cast to a decimal. */
function decimalText(double: string): string {
  const decimals = `15 - ${cast(`ceiling(log10(abs(${double})))`, INTEGER)}`;
  const rounded = `round(${cast(double, decimal(38, 22))}, ${decimals})`;
  return trimEnd(trimEnd(cast(rounded, { kind: 'text' }), '0'), '.');
}

const noPatterns = (): never =>
  lacks(
    'The spec uses a regular expression, which SQL Server and Synapse lack',
    'Use like, split_part or substring',
  );

export const SQL_SERVER_BASICS: Basics = {
  ...standardBasics(bareType),
  text,
  cast,
  trimEnd,
  decimalText,
  // As bits, they could not go into `min` or `max`.
  true: '1',
  false: '0',
  matches: noPatterns,
  extract: noPatterns,
  replaceAll: noPatterns,
  typeName: (type) => (type.kind === 'text' ? `${bareType(type)} ${BY_BYTES}` : bareType(type)),
  tryCast: (value, type) => `try_cast(${value} as ${bareType(type)})`,
  join: chain('+'),
  concat: (...texts) => call('concat')("N''", ...texts),
  // len() does not count spaces at the end.
  length: (value) => `(datalength(${cast(value, { kind: 'text' })}) / 2)`,
  substring: call('substring'),
  position: (value, part) => `charindex(${part}, ${value})`,
  trim: (value) => `ltrim(rtrim(${value}))`,
  ceil: call('ceiling'),
  remainder: (a, b) => `(${a} % ${b})`,
  datePart: (unit, datetime) => `datepart(${unit}, ${datetime})`,
  addDays: (date, days) => `dateadd(day, ${cast(days, INTEGER)}, ${date})`,
  addSeconds: (datetime, seconds) => `dateadd(second, ${cast(seconds, INTEGER)}, ${datetime})`,
  now: 'cast(cast(sysdatetime() as datetime2(0)) as datetime2(6))',
  daysBetween: (start, end) => `datediff(day, ${start}, ${end})`,
  datetimeFromIso: (iso) => `try_convert(datetime2(6), ${iso}, 121)`,
  dateText: (date) => `convert(nvarchar(10), ${date}, 23)`,
  datetimeText: (datetime) => `convert(nvarchar(26), cast(${datetime} as datetime2(6)), 121)`,
};
