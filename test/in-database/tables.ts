import { READINGS } from '../../scanner/profile/types/readings.ts';
import { piecesOf } from '../../spec/expression/formats/date-pattern.ts';
import { CASES } from '../scan/type-cases.ts';

// Each column is its type and the text of its cell in a row. `folded` is text under a collation that
// ignores letter case and spaces at the end.

// biome-ignore format: a table of short values, with those of a kind on one line.
export const AWKWARD = [
  'a', 'A', 'a ', ' a', 'é', 'e\u0301', 'E', "O'Brien", "''", '"q"', '\\', 'a\\nb', "\\'",
  `\${x}`, `\${env:HOME}`, '$1', '?', ':name', '%_|', '--;', '/*', '😀', '\uffee', '日本語',
  'two\nlines', 'end\n', '\t', ' ', '\v', '\u00a0', '', null, 'NULL', '[1, "2"]',
];

const WORDS = ['ÉCHO', 'écho', 'ΟΔΟΣ', 'İlaç', 'Größe', '頭痛', "it's", 'No.5', '😀', 'БОЛЬ'];
const WARDS = [...Array(24).fill('of 24'), ...Array(25).fill('of 25')];
const NUMBERS = ['1e-999', '1e999', '1e99', '-123', ' 7 ', '+.5', '1.5E3e5', '12345678901234567.5'];
export const ALL_FORMATS = READINGS.flatMap(({ type, format }) =>
  /DATE/.test(type) ? format : [],
);
/** With 23 ways to write a date and 10 to add a time, this takes each of both. */
export const SOME_FORMATS = ALL_FORMATS.filter((_, at) => at < 2 || at % 5 === 2);

const cycle = (values) => (n) => values[n % values.length];
const two = (n) => String(n).padStart(2, '0');
const day = (n) => new Date(Date.UTC(2019, 0, 1 + n)).toISOString().slice(0, 10);

/** 13 January 2001 at 13:05:09, and other ways and days that the format allows. */
function spell(format, n) {
  const isBare = n % 4 === 1 && !/^YYYYMMDD|^DDMON|^DD\.MM\.YY(?!Y)/.test(format);
  const pad = isBare ? String : two;
  const hour = [13, 0, 12, 23, 7][n % 5];
  const [date, month] = n === 7 ? [30, 2] : [13 + (n % 16), 1 + (n % 12)];
  const name = new Date(2000, month - 1).toLocaleString('en', { month: isBare ? 'long' : 'short' });
  const year = n % 3 === 2 ? 1999 : 2001 + n;
  const hasZone = /:SS$/.test(format);
  const parts = {
    YYYY: year,
    YY: two(year % 100),
    MM: pad(month),
    DD: pad(date),
    MI: '05',
    MON: n % 2 ? name : name.toUpperCase(),
    HH: pad(format.endsWith('AM') ? hour % 12 || 12 : hour),
    SS: hasZone ? cycle(['09', '59.25', '09Z', '09+02:00', '00.1234567-0500'])(n) : '09',
    AM: hour < 12 ? 'am' : 'PM',
  };
  const pieces = piecesOf(format).map((piece) => parts[piece] ?? piece);
  return pieces.join('');
}

const texts = (entries) =>
  Object.fromEntries(entries.map(([name, cell]) => [name, ['text', cell]]));

const datesIn = (formats) => [20, texts(formats.map((it, at) => [`f${at}`, (n) => spell(it, n)]))];

// Email addresses are 25 to 27 of each field's 32 smallest values, and 26 make it a field of them.
const mixed = (emails) => (n) => (n < emails ? `a${n}@example.org` : `b ${n}`);

const TABLES = {
  borderline: [200, texts([25, 26, 27].map((emails) => [`mixed_${emails}`, mixed(emails)]))],
  cases: [20, texts(CASES.map(([values], at) => [`case_${at}`, cycle(values)]))],
  all_formats: datesIn(ALL_FORMATS),
  some_formats: datesIn(SOME_FORMATS),
  awkward: [
    AWKWARD.length * 30,
    {
      patient_id: ['int', (n) => 1 + (n % 29)],
      "Odd 'name'": ['folded', cycle(AWKWARD)],
      amount: ['text', cycle(NUMBERS)],
      grouped: ['text', cycle(['1.234,50', '12', '-0,25'])],
      photo: ['binary', cycle(['SECRET', '', null])],
    },
  ],
  visits: [
    1200,
    {
      visit_id: ['text', (n) => `V${1000 + n}`],
      // Each person's key is spelled in two ways.
      patient_id: ['text', (n) => (n % 7 === 0 ? `é ${n % 120}` : `É${n % 120}`)],
      ssn: ['text', (n) => `123-45-${6000 + (n % 120)}`],
      ward: ['text', (n) => WARDS[n % 120] ?? 'usual'],
      cost: ['decimal(8, 2)', (n) => (n % 50 === 0 ? null : ((n * 37) % 900) / 4)],
      seen: ['date', (n) => day((n * 13) % 700)],
      started: ['timestamp', (n) => `${day(n % 300)} ${two(n % 24)}:${two(n % 60)}:00`],
      urgent: ['boolean', (n) => n % 3 === 0],
      note: [
        'text',
        (n) => `${cycle(WORDS)(n % 11)} was seen at length for the ${n}th time, secret${n}`,
      ],
    },
  ],
  // Long enough to be profiled a field at a time. Some of its visits do not exist.
  labs: [
    31_000,
    {
      visit_id: ['text', (n) => `v${1000 + (n % 1250)}`],
      test: ['text', (n) => ((n % 1250) % 120 < 3 ? 'of three' : cycle(['Hb', 'Na', 'K'])(n))],
      result: ['int', (n) => (n * n) % 211],
    },
  ],
  // No name says whose these are.
  tickets: [
    900,
    {
      row_id: ['int', (n) => n],
      holder_id: ['text', (n) => `H${100_000 + (n % 90)}`],
      kind: ['text', (n) => (n % 90 < 5 ? 'of five' : 'usual')],
    },
  ],
  // Their person is known by sex, and a test's number by changing between a person's rows.
  by_sex: [
    600,
    {
      kind: ['text', (n) => (n % 60 < 5 ? 'of five' : 'usual')],
      haige: ['int', (n) => 1 + (n % 60)],
      sex: ['text', (n) => (n % 7 === 0 ? 'NA' : cycle(['F', 'Male'])(n))],
    },
  ],
  // Sorted by the person's number, which the first rows must show although they come as counts.
  in_runs: [
    600,
    {
      kind: ['text', (n) => (n < 50 ? 'of five' : 'usual')],
      vanus: ['int', (n) => 20 + (n % 27)],
      haige: ['int', (n) => 1 + Math.floor(n / 10)],
    },
  ],
  from_one: [
    600,
    {
      kind: ['text', (n) => (n % 200 < 17 && n !== 416 ? 'of a few' : 'usual')],
      haige: ['int', (n) => 1 + (n % 200)],
    },
  ],
  with_rival: [
    600,
    {
      kind: ['text', (n) => (n % 60 < 5 ? 'of five' : 'usual')],
      haige: ['int', (n) => 9001 + (n % 60)],
      analyt: ['int', (n) => 4001 + (n % 29)],
    },
  ],
  doses: [600, { given_during: ['text', (n) => `V${1000 + ((n * 7) % 400)}`] }],
  nothing: [0, { a: ['int', () => 0] }],
};

/** Each table's name, its columns with their types, and its rows of text. */
export function tablesToLoad() {
  return Object.entries(TABLES).map(([name, [length, columns]]) => ({
    name,
    columns: Object.entries(columns).map(([name, [type]]) => ({ name, type })),
    rows: Array.from({ length }, (_, n) =>
      Object.values(columns).map(([, cell]) => cell(n)?.toString() ?? null),
    ),
  }));
}
