import { expect, test } from 'vitest';
import { problemsOf, star } from './star.ts';

const PARTS = {
  date: 'date',
  year: 'integer',
  quarter: 'integer',
  quarter_name: 'char(2)',
  year_quarter: 'text',
  month: 'integer',
  month_name: 'varchar(9)',
  month_abbreviation: 'text',
  year_month: 'text',
  month_id: 'integer',
  first_day: 'date',
  last_day: 'datetime',
  days_in_month: 'integer',
};
const DAY_PARTS = {
  day_of_month: 'integer',
  day_of_year: 'integer',
  weekday: 'integer',
  day_name: 'text',
  weekday_abbreviation: 'text',
  is_weekend: 'boolean',
  iso_week: 'integer',
  iso_year: 'integer',
  week_start: 'date',
};
const fields = (parts) =>
  JSON.stringify(
    Object.entries({ id_wk: 'integer', ...parts }).map(([name, type]) => ({ name, type })),
  );

const spec = ({ missing = '', day = { ...PARTS, ...DAY_PARTS }, month = PARTS } = {}) => `
tables:
  - name: dim_date
    kind: calendar
    calendar: { grain: day, from: 2019-12-28, to: 2027-01-04 }
    fields: ${fields(day)}
  - name: dim_month
    kind: calendar
    calendar: { grain: month, from: 2019-12-28, to: 2021-02-01 }
    fields: ${fields(month)}
  - name: fact_stay
    kind: fact
    fields:
      - { name: id_nk, type: text }
      - { name: in_wk, type: integer, references: dim_date, view: dim_admitted }
      - { name: out_wk, type: integer, references: dim_date, view: dim_left }
      - { name: month_wk, type: integer, references: dim_month }
mappings:
  - from: stay.csv
    to: fact_stay
    key: id
    fields:
      id_nk: id
      in_wk: { from: admitted, references: dim_date ${missing} }
      out_wk: { from: discharged, references: dim_date }
      month_wk: { from: admitted, references: dim_month }
`;
const stays = (...rows) => ({ 'stay.csv': `id,admitted,discharged\n${rows.join('\n')}\n` });

const DAY = 86_400_000;
const iso = (time) => new Date(time).toISOString().slice(0, 10);

/** By JavaScript's own calendar. */
function expectedRow(time) {
  const date = new Date(time);
  const word = (options) => date.toLocaleDateString('en-US', { timeZone: 'UTC', ...options });
  const [year, month] = [date.getUTCFullYear(), date.getUTCMonth() + 1];
  const weekday = date.getUTCDay() || 7;
  const quarter = Math.ceil(month / 3);
  const last = Date.UTC(year, month, 0);
  // Week 1 is the one with 4 January in it.
  const weekOne = (of) => Date.UTC(of, 0, 5 - (new Date(Date.UTC(of, 0, 4)).getUTCDay() || 7));
  const isoYear = [year + 1, year, year - 1].find((of) => weekOne(of) <= time);
  return [
    iso(time).replaceAll('-', ''),
    iso(time),
    year,
    quarter,
    `Q${quarter}`,
    `${year}-Q${quarter}`,
    month,
    word({ month: 'long' }),
    word({ month: 'short' }),
    iso(time).slice(0, 7),
    year * 100 + month,
    `${iso(time).slice(0, 8)}01`,
    `${iso(last)} 00:00:00`,
    new Date(last).getUTCDate(),
    date.getUTCDate(),
    (time - Date.UTC(year, 0, 0)) / DAY,
    weekday,
    word({ weekday: 'long' }),
    word({ weekday: 'short' }),
    weekday > 5,
    Math.floor((time - weekOne(isoYear)) / DAY / 7) + 1,
    isoYear,
    iso(time - (weekday - 1) * DAY),
  ].join('|');
}

test('a calendar has every part of every day or month, and a view for each role', async () => {
  const target = star(spec());
  await target.run(stays('a,2020-02-29 23:59,', 'b,2021-02-28,2027-01-04'));
  expect(target.lines('fact_stay')).toEqual(['a|20200229|-2|202002', 'b|20210228|20270104|202102']);

  const first = Date.UTC(2019, 11, 28);
  const length = (Date.UTC(2027, 0, 4) - first) / DAY + 1;
  const days = Array.from({ length }, (_, at) => expectedRow(first + at * DAY));
  expect(target.lines('dim_date').slice(2)).toEqual(days);
  expect(target.lines('dim_date', 'id_wk', 'date', 'day_name').slice(0, 2)).toEqual([
    '-2||Not applicable',
    '-1||Unknown',
  ]);

  expect(target.lines('dim_admitted')).toEqual(target.lines('dim_date'));
  expect(target.lines('dim_left')).toEqual(target.lines('dim_date'));

  const months = target.lines('dim_month', 'id_wk', 'date', 'days_in_month').slice(2);
  expect(months).toHaveLength(15);
  expect([months[0], months[2], months[14]]).toEqual([
    '201912|2019-12-01|31',
    '202002|2020-02-01|29',
    '202102|2021-02-01|28',
  ]);
});

test('a date outside the range gets its row, which stays', async () => {
  const target = star(spec());
  await target.run(stays('a,1000-01-01,9999-12-31', 'b,2019-12-27,2019-12-27'));
  await target.run(stays('c,2027-01-05,'));
  const outside = ['1000-01-01', '2019-12-27', '2027-01-05', '9999-12-31'];
  const days = target.lines('dim_date').slice(2);
  expect([...days.slice(0, 2), ...days.slice(-2)]).toEqual(
    outside.map(Date.parse).map(expectedRow),
  );
  const months = target.lines('dim_month', 'id_wk', 'last_day');
  expect([months[2], months.at(-1)]).toEqual([
    '100001|1000-01-31 00:00:00',
    '202701|2027-01-31 00:00:00',
  ]);
});

test('with "missing", such a date is unknown and counted', async () => {
  const target = star(spec({ missing: ', missing: unknown' }));
  const { ledger } = await target.run(stays('a,2019-12-27,', 'b,2019-12-28,'));
  expect(target.lines('fact_stay', 'in_wk')).toEqual(['-1', '20191228']);
  expect(ledger[0].notes).toMatchObject([
    { reason: expect.stringContaining('outside dim_date'), rows: 1 },
  ]);
});

test('a field that is no part of a date, or cannot hold it, is refused', () => {
  const day = { fiscal_year: 'integer', month_name: 'varchar(3)', date: 'integer' };
  expect(problemsOf(spec({ day, month: { weekday: 'integer' } }))).toEqual([
    expect.stringContaining('"fiscal_year" is no part of a date'),
    expect.stringContaining('needs 9 characters'),
    expect.stringContaining('The part "date" is a date'),
    expect.stringContaining('A month has no one "weekday"'),
  ]);
});
