import { csvOf } from '../csv.ts';

// A small warehouse with each way of being written: `place` is kept only because visits point to
// it, `room` is replaced, and `visit_month` is a view.

export const ward = ({ field = '', rule = '', fee = 'numeric(20,4)' } = {}) => `
tables:
  - name: place
    fields: [{ name: place_id, type: integer, primaryKey: true }, { name: name, type: text }]
  - name: dim_patient
    kind: dimension
    fields:
      - { name: patient_wk, type: integer }
      - { name: patient_nk, type: varchar(20) }
      - { name: city, type: text, history: 2 }
      - { name: since, type: date, role: effective }
      - { name: until, type: date, role: end }
  - name: dim_month
    kind: calendar
    calendar: { grain: month, from: 2020-01-01, to: 2020-03-31 }
    fields: [{ name: month_wk, type: integer }, { name: year, type: integer }]
  - name: visit
    kind: fact
    time: day
    fields:
      - { name: visit_id, type: integer, primaryKey: true }
      - { name: day, type: date }
      - { name: patient_wk, type: integer, references: dim_patient }
      - { name: month_wk, type: integer, references: dim_month, view: visit_month }
      - { name: place_id, type: integer, references: place }
      - { name: note, type: text }
      - { name: fee, type: "${fee}" }
      ${field}
  - name: room
    fields: [{ name: room_id, type: integer, primaryKey: true }, { name: place_id, type: integer, references: place }]
mappings:
  - { from: places.csv, to: place, key: code, fields: { name: code } }
  - { from: places.csv, to: room, key: code, fields: { place_id: { from: code, references: place } } }
  - { from: patients.csv, to: dim_patient, key: id, fields: { city: city, since: since } }
  - from: visits.csv
    to: visit
    key: id
    incremental: { by: keys, voidedWhen: "note = 'void'" }
    fields:
      day: day
      patient_wk: { from: who, references: dim_patient }
      month_wk: { from: day, references: dim_month }
      place_id: { from: place, references: place }
      note: note
      fee: fee
      ${rule}
`;

export const WITH_SIZE = { field: '- { name: size, type: integer }', rule: 'size: length(place)' };

const AWKWARD = 'Ö\'B "x",\\N\r\n#\t😀';
const FEE = '1234567890123456.7891';

function files(places, patients, visits) {
  return {
    'places.csv': csvOf([['code'], ...places.map((code) => [code])]),
    'patients.csv': csvOf([['id', 'city', 'since'], ...patients]),
    'visits.csv': csvOf([['id', 'day', 'who', 'place', 'note', 'fee'], ...visits]),
  };
}

export const FIRST = files(
  ['east', 'north', 'south', 'west'],
  [['007', 'Oslo', '2019-01-01']],
  [
    ['a', '2020-01-05', '007', 'east', AWKWARD, FEE],
    ['b', '2020-01-06', '007', 'east', 'NULL', ''],
    ['c', '2020-01-07', '007', 'east', '', '1.5'],
    ['d', '2020-01-08', '007', 'north', '', '2'],
  ],
);

/** `b` changes, `c` is voided and `e` is new. `d` has left the source with its place, and stays. */
export const SECOND = files(
  ['east', 'south'],
  [['007', 'Bergen', '2020-02-01']],
  [
    ['a', '2020-01-05', '007', 'east', AWKWARD, FEE],
    ['b', '2020-01-06', '007', 'south', 'NULL', ''],
    ['c', '2020-01-07', '007', 'east', 'void', '1.5'],
    ['e', '2020-02-09', '007', 'south', '', '3'],
  ],
);

export const AFTER_SECOND = {
  visit: [
    ['1', '202001', '1', '1', AWKWARD, FEE],
    ['2', '202001', '1', '3', 'NULL', ''],
    ['4', '202001', '1', '2', '', '2.0000'],
    ['5', '202002', '2', '3', '', '3.0000'],
  ],
  place: [
    ['1', 'east'],
    ['2', 'north'],
    ['3', 'south'],
  ],
  room: [['1'], ['3']],
  dim_patient: [
    ['-1', 'Unknown'],
    ['-2', 'Not applicable'],
    ['1', 'Oslo'],
    ['2', 'Bergen'],
  ],
  visit_month: [['-1'], ['-2'], ['202001'], ['202002'], ['202003']],
};

const COMPARED = {
  visit: ['visit_id', 'month_wk', 'patient_wk', 'place_id', 'note', 'fee'],
  place: ['place_id', 'name'],
  room: ['place_id'],
  dim_patient: ['patient_wk', 'city'],
  visit_month: ['month_wk'],
};

/** `rows` gives a table's rows as lists of text. */
export async function contentOf(rows) {
  const content = {};
  for (const [table, columns] of Object.entries(COMPARED)) {
    content[table] = (await rows(table, columns)).map((row) => row.map((it) => it ?? '')).sort();
  }
  return content;
}
