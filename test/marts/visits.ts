import { csvOf } from '../csv.ts';

// A small star, and the same sums worked out without SQL.

const INCREMENTAL = '{ by: keys, voidedWhen: voided = 1, voided: flag, deleted: delete }';

export const BY_MONTH = `
  - name: agg_month
    kind: aggregate
    of: fact_visit
    fields:
      - { name: year, type: integer, of: date_wk.year }
      - { name: month, type: integer, of: date_wk.month }
      - { name: region, type: varchar(20), of: clinic_wk.region }
      - { name: visits, type: bigint, measure: count }
      - { name: minutes, type: bigint, measure: sum }`;

/** By another date than the one that says which months changed, by no date, and not grouped. */
const OTHER_AGGREGATES = `
  - name: agg_paid
    kind: aggregate
    of: fact_visit
    where: minutes >= 20
    fields: [{ name: year, type: integer, of: paid_wk.year }, { name: visits, type: bigint, measure: count }]
  - name: agg_region
    kind: aggregate
    of: fact_visit
    fields:
      - { name: region, type: varchar(20), of: clinic_wk.region }
      - { name: longest, type: integer, measure: max, of: minutes }
  - { name: agg_all, kind: aggregate, of: fact_visit, fields: [{ name: visits, type: bigint, measure: count }] }`;

const COHORT = `
  - name: cohort_north
    kind: cohort
    of: fact_visit
    where: clinic_wk.region <> 'South' and round(minutes / 60, 1) >= 0.3
    fields: [{ name: clinic, type: varchar(20), of: clinic_wk.clinic_nk }]`;

export const ALL_MARTS = BY_MONTH + OTHER_AGGREGATES + COHORT;

export const visitSpec = (marts, { incremental = INCREMENTAL, partition = '' } = {}) => `
tables:
  - name: dim_date
    kind: calendar
    calendar: { grain: month, from: 2020-01-01, to: 2021-12-31 }
    fields: [{ name: date_wk, type: integer }, { name: year, type: integer }, { name: month, type: integer }]
  - name: dim_clinic
    kind: dimension
    fields:
      - { name: clinic_wk, type: integer }
      - { name: clinic_nk, type: varchar(20) }
      - { name: region, type: varchar(20) }
      - { name: phone, type: varchar(20) }
  - name: fact_visit
    kind: fact
    time: seen
    ${partition && `partition: ${partition}`}
    fields:
      - { name: visit_wk, type: integer }
      - { name: visit_nk, type: varchar(20) }
      - { name: seen, type: date }
      - { name: date_wk, type: integer, references: dim_date }
      - { name: paid_wk, type: integer, references: dim_date }
      - { name: clinic_wk, type: integer, references: dim_clinic }
      - { name: minutes, type: integer, measure: sum }
      ${incremental && '- { name: is_voided, type: boolean, role: voided }'}
${marts}
mappings:
  - { from: clinic.csv, to: dim_clinic, key: id, fields: { region: region, phone: phone } }
  - from: visit.csv
    to: fact_visit
    key: id
    ${incremental && `incremental: ${incremental}`}
    fields:
      seen: seen
      date_wk: { from: seen, references: dim_date }
      paid_wk: { from: paid, references: dim_date }
      clinic_wk: { from: clinic, references: dim_clinic }
      minutes: minutes
`;

const visit = (id, seen, paid, clinic, minutes, voided = 0) => ({
  id,
  seen,
  paid,
  clinic,
  minutes,
  voided,
});

export const FIRST = {
  clinics: [
    { id: 'a', region: 'North', phone: '1' },
    { id: 'b', region: 'South', phone: '2' },
  ],
  visits: [
    visit(1, '2020-01-05', '2020-02-01', 'a', 10),
    visit(2, '2020-01-31', '2021-01-01', 'a', 20),
    visit(3, '2020-02-01', '', 'b', 30),
    visit(4, '2020-03-09', '2021-03-01', 'b', 40),
    visit(5, '', '2020-06-01', '', 50),
  ],
};

const CHANGES = {
  'a new clinic has a visit, and an old one a new phone': ({ clinics, visits }) => {
    clinics.push({ id: 'c', region: 'East', phone: '3' });
    clinics[0].phone = '9';
    visits.push(visit(6, '2021-05-02', '2021-05-02', 'c', 60));
  },
  'a visit moves to another month, and one is paid in another year': ({ visits }) => {
    visits[2].seen = '2020-04-01';
    visits[1].paid = '2020-12-31';
  },
  'a clinic changes its region': ({ clinics }) => {
    clinics[1].region = 'North';
  },
  'a visit is voided, the only one of a month is deleted, and an undated one changes': ({
    visits,
  }) => {
    visits[1].voided = 1;
    visits[4].minutes = 70;
    visits.splice(3, 1);
  },
  'nothing changes': () => {},
};

/** The source before each run, by what has happened to it. */
export const STATES = Object.entries(CHANGES).reduce(
  (states, [name, change]) => {
    const next = structuredClone(Object.values(states).at(-1));
    change(next);
    return Object.assign(states, { [name]: next });
  },
  { 'the first load': FIRST },
);

export const SECOND = Object.values(STATES)[1];

export function filesOf({ clinics, visits }) {
  return { 'clinic.csv': csvOf(clinics), 'visit.csv': csvOf(visits) };
}

/** For each mart its lines, as `2020|1|North|2|30`, sorted. */
export function expectedLines({ clinics, visits }) {
  const live = visits.filter(({ voided }) => !voided);
  const region = ({ clinic }) =>
    clinics.find(({ id }) => id === clinic)?.region ?? 'Not applicable';
  const part = (date, at) => date && Number(date.split('-')[at]);
  const minutes = (rows) => rows.map((row) => row.minutes);
  const grouped = (rows, keyOf, valuesOf) =>
    [...new Set(rows.map((row) => keyOf(row).join('|')))]
      .map((key) =>
        [key, ...valuesOf(rows.filter((row) => keyOf(row).join('|') === key))].join('|'),
      )
      .sort();
  const long = live.filter((row) => row.minutes >= 20);
  return {
    agg_month: grouped(
      live,
      (row) => [part(row.seen, 0), part(row.seen, 1), region(row)],
      (rows) => [rows.length, minutes(rows).reduce((a, b) => a + b)],
    ),
    agg_paid: grouped(
      long,
      (row) => [part(row.paid, 0)],
      (rows) => [rows.length],
    ),
    agg_region: grouped(
      live,
      (row) => [region(row)],
      (rows) => [Math.max(...minutes(rows))],
    ),
    agg_all: [`${live.length}`],
    cohort_north: grouped(
      long.filter((row) => row.clinic && region(row) !== 'South'),
      (row) => [row.clinic],
      () => [],
    ),
  };
}

/** What `linesOf` finds in each mart, in the form of `expectedLines`. */
export async function martLines(linesOf) {
  const found = {};
  for (const name of Object.keys(expectedLines(FIRST))) found[name] = (await linesOf(name)).sort();
  return found;
}

export const asLines = (rows) => rows.map((row) => Object.values(row).join('|'));
