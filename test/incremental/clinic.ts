import fc from 'fast-check';
import { csvOf } from '../csv.ts';

// A small source that changes, and what a warehouse should hold of it, in plain JavaScript.

export function clinicSpec({ by, voided, deleted, lookBack, grain }) {
  const stamps = by === 'keys' ? '' : `columns: [created, changed], lookBack: ${lookBack},`;
  return `
tables:
  - name: dim_patient
    kind: dimension
    fields:
      - { name: patient_wk, type: integer }
      - { name: patient_nk, type: varchar(20) }
      - { name: city, type: varchar(20), history: 2 }
      - { name: valid_from, type: datetime, role: effective }
      - { name: valid_to, type: datetime, role: end }
  - name: dim_doctor
    kind: dimension
    fields: [{ name: doctor_wk, type: integer }, { name: doctor_nk, type: varchar(20) }]
  - name: fact_event
    kind: fact
    grain: ${grain}
    time: day
    fields:
      - { name: event_nk, type: varchar(20) }
      - { name: day, type: date }
      - { name: patient_wk, type: integer, references: dim_patient }
      - { name: doctor_wk, type: integer, references: dim_doctor }
      - { name: minutes, type: integer }
      - { name: is_voided, type: boolean, role: voided }
  - name: order_line
    fields:
      - { name: order_line_id, type: integer, primaryKey: true }
      - { name: order_nk, type: text }
      - { name: code, type: varchar(1) }
mappings:
  - { from: patient.csv, to: dim_patient, key: id, fields: { city: city, valid_from: since } }
  - { from: doctor.csv, to: dim_doctor, key: id }
  - from: event.csv
    to: fact_event
    key: id
    incremental: { by: ${by}, ${stamps} voidedWhen: voided = '1', voided: ${voided}, deleted: ${deleted} }
    fields:
      event_nk: id
      day: day
      patient_wk: { from: patient, references: dim_patient }
      doctor_wk: { from: doctor, references: dim_doctor, missing: unknown }
      minutes: minutes
  - from: order.csv
    to: order_line
    steps: [{ unpivot: [first, second], name: place, value: code }]
    key: [id, place]
    incremental: { by: version, columns: version, per: id, lookBack: ${lookBack} }
    fields: { order_nk: id, code: code }
`;
}

export const settings = fc
  .record({
    by: fc.constantFrom('audit', 'audit', 'keys'),
    voided: fc.constantFrom('delete', 'flag'),
    deleted: fc.constantFrom('keep', 'keep', 'delete', 'flag'),
    lookBack: fc.constantFrom(1, 2, 10_000),
    grain: fc.constantFrom('event_nk', '[event_nk, patient_wk]'),
    isExport: fc.boolean(),
  })
  .map((each) => ({ ...each, isExport: each.isExport && each.deleted === 'keep' }));

const oneOf = (...values) => fc.constantFrom(...values);
const stamp = oneOf('next', 'next', 'tie', 'late', 'none', 'future');
const event = oneOf('e1', 'e2', 'e3', 'e4', 'e5', 'e6');
const patient = oneOf('p1', 'p2', 'p3');
const doctor = oneOf('d1', 'd2');
const day = oneOf('2020-01-10', '2020-02-10', '2020-02-20', '2020-03-10');
const code = oneOf('', 'a', 'b', 'too long');
const change = (kind, parts, weight = 1) => ({
  weight,
  arbitrary: fc.record({ kind: fc.constant(kind), ...parts }),
});

export const changes = fc.array(
  fc.oneof(
    change('save', { event, stamp, patient, doctor, day, minutes: oneOf('5', '7', '', 'x') }, 5),
    change('void', { event, stamp }),
    change('delete', { event }),
    change('move', { patient, day, city: oneOf('Bern', 'Chur', 'Sion') }, 2),
    change('hire', { doctor }),
    change('order', { order: oneOf('o1', 'o2'), first: code, second: code }, 2),
  ),
  { maxLength: 8, size: 'max' },
);

const HOUR = 3_600_000;
const HEADERS = {
  patient: ['id', 'city', 'since'],
  doctor: ['id', 'name'],
  event: ['id', 'patient', 'doctor', 'day', 'minutes', 'voided', 'created', 'changed'],
  order: ['id', 'version', 'first', 'second'],
};

export class Clinic {
  #settings;
  #clock = Date.UTC(2020, 5, 1);
  #tables = { patient: new Map(), doctor: new Map(), event: new Map(), order: new Map() };
  /** The rows that no run has delivered yet. */
  #undelivered = new Set();

  constructor(given) {
    this.#settings = given;
    // These never change, so that no table is empty and the watermarks have something below them.
    for (const name of ['s1', 's2', 's3', 's4', 's5', 's6', 's7']) {
      const row = { patient: 'p1', doctor: 'd0', day: '2020-02-15', minutes: '1' };
      this.apply({ kind: 'save', event: name, stamp: 'next', ...row });
    }
    this.apply({ kind: 'move', patient: 'p1', day: '2020-02-01', city: 'Bern' });
    this.apply({ kind: 'hire', doctor: 'd0' });
    this.apply({ kind: 'order', order: 'o0', first: 'a', second: '' });
  }

  apply({ kind, event: id, stamp: when, ...rest }) {
    const { event: events, order: orders } = this.#tables;
    const known = events.get(id);
    if (kind === 'move') {
      const row = { id: rest.patient, city: rest.city, since: rest.day };
      this.#put('patient', `${row.id} ${row.since}`, row);
    } else if (kind === 'hire') this.#put('doctor', rest.doctor, { id: rest.doctor, name: 'Dr' });
    else if (kind === 'order') {
      this.#put('order', orders.size, { ...rest, id: rest.order, version: orders.size + 1 });
    } else if (kind === 'delete') {
      if (this.#settings.deleted !== 'keep') events.delete(id);
    } else if (kind === 'save' || known) {
      const values = kind === 'save' ? { ...rest, voided: '0' } : { ...known, voided: '1' };
      this.#put('event', id, { ...values, id, ...this.#stamps(when, known) });
    }
  }

  #put(table, key, row) {
    this.#tables[table].set(key, row);
    this.#undelivered.add(row);
  }

  /** A late stamp is that of a transaction which began an hour before the latest one. */
  #stamps(when, known) {
    if (when === 'none') return { created: '', changed: '' };
    if (when === 'next') this.#clock += 72 * HOUR;
    const isLate = when === 'late' && !known;
    const time = new Date(this.#clock - (isLate ? HOUR : 0)).toISOString().slice(0, 19);
    if (when === 'future') return { created: known?.created ?? '', changed: '2999-01-01T00:00:00' };
    return known ? { created: known.created, changed: time } : { created: time, changed: '' };
  }

  files({ isWhole = !this.#settings.isExport } = {}) {
    const fileOf = ([name, header]) => {
      const rows = [...this.#tables[name].values()];
      const given = rows.filter((row) => isWhole || this.#undelivered.has(row));
      return [`${name}.csv`, csvOf([header, ...given.map((row) => header.map((it) => row[it]))])];
    };
    return Object.fromEntries(Object.entries(HEADERS).map(fileOf));
  }

  delivered() {
    this.#undelivered.clear();
  }

  has(id) {
    return this.#tables.event.has(id);
  }

  expected() {
    const { event: events, doctor: doctors, order: orders } = this.#tables;
    const isDropped = ({ voided }) => voided === '1' && this.#settings.voided === 'delete';
    const wanted = [...events.values()].filter((row) => !isDropped(row));
    const facts = wanted
      .filter(({ minutes }) => minutes !== 'x')
      .map((row) => [
        row.id,
        row.day,
        row.patient,
        this.#cityOf(row.patient, row.day),
        doctors.has(row.doctor) ? row.doctor : '',
        row.minutes,
        row.voided === '1',
      ]);
    const latest = new Map([...orders.values()].map((row) => [row.id, row]));
    const lines = [...latest.values()].flatMap(({ id, first, second }) =>
      [first, second].filter(Boolean).map((each) => [id, each]),
    );
    const sound = lines.filter(([, each]) => each.length === 1);
    return {
      facts: facts.map((row) => row.join('|')).sort(),
      lines: sound.map((row) => row.join('|')).sort(),
      rejects: wanted.length - facts.length + lines.length - sound.length,
    };
  }

  /** The first version also stands for the time before it. */
  #cityOf(id, when) {
    const moves = [...this.#tables.patient.values()]
      .filter((row) => row.id === id)
      .sort((a, b) => a.since.localeCompare(b.since));
    return (moves.findLast(({ since }) => since <= when) ?? moves[0])?.city ?? 'Unknown';
  }
}
