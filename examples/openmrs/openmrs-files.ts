import { csvText } from '../../generator/csv-text.ts';
import { type Dice, seededDice } from '../dice.ts';
import { CONCEPTS, DRUGS, PLACES, PROVIDERS, REFERENCE_TABLES, type Row } from './dictionary.ts';

const HOUR = 3_600_000;
const DAY = 24 * HOUR;
const OPENED = Date.UTC(2022, 0, 1);
const LAST_DAY = '2024-12-31';

/** The tables as they were at one moment. Ids are given to later rows too, so they never shift. */
class Export {
  readonly tables = new Map<string, { names: string[]; rows: Row[]; lastId: number }>();
  readonly #now: number;

  constructor(day: string) {
    this.#now = Date.parse(day) + DAY;
  }

  /** Empty for what has not happened yet. */
  stamp(time: number | undefined): string | undefined {
    const hasPassed = time !== undefined && time < this.#now;
    return hasPassed ? new Date(time).toISOString().slice(0, 19).replace('T', ' ') : undefined;
  }

  /** Gives the row's id, which is in the column `id`. */
  add(name: string, id: string, created: number, row: Row, voidedAt?: number): number {
    const table = this.tables.get(name) ?? { names: [], rows: [], lastId: 0 };
    this.tables.set(name, table);
    const [date_created, date_voided] = [this.stamp(created), this.stamp(voidedAt)];
    const whole = {
      [id]: ++table.lastId,
      ...row,
      date_created,
      date_voided,
      voided: !!date_voided,
    };
    table.names = Object.keys(whole);
    if (date_created) table.rows.push(whole);
    return table.lastId;
  }
}

/**
 * The files of a made-up OpenMRS, by name, as exported at the end of `day`. A seed always gives the
 * same history, so the files of a later day hold what was added, stopped and voided since.
 */
export function openmrsFiles(
  patients: number,
  seed: number,
  day = LAST_DAY,
): Record<string, string> {
  const dice = seededDice(seed);
  const data = new Export(day);
  for (let left = patients; left > 0; left--) addPatient(data, dice);

  const tables = [
    ...Object.entries(REFERENCE_TABLES).map(
      ([name, rows]) => [name, { names: Object.keys(rows[0] ?? {}), rows }] as const,
    ),
    ...data.tables,
  ];
  return Object.fromEntries(
    tables.map(([name, { names, rows }]) => [
      `${name}.csv`,
      csvText([names, ...rows.map((row) => names.map((each) => String(row[each] ?? '')))]),
    ]),
  );
}

function addPatient(data: Export, dice: Dice): void {
  const registered = OPENED + dice.between(0, 700) * DAY + 8 * HOUR;
  const died = dice.chance(0.05) ? registered + dice.between(100, 700) * DAY : undefined;
  const born = data.stamp(OPENED - dice.between(30, 75 * 365) * DAY)?.slice(0, 10);
  const person_id = data.add('person', 'person_id', registered, {
    gender: dice.pick(['F', 'M']),
    birthdate: dice.chance(0.03) ? undefined : born,
    dead: !!data.stamp(died),
    death_date: data.stamp(died),
  });
  data.add('patient', 'patient_id', registered, {});
  const name = { given_name: 'Patient', family_name: `No. ${person_id}` };
  data.add('person_name', 'person_name_id', registered, { person_id, preferred: true, ...name });

  const moved = dice.chance(0.3) ? [registered + dice.between(60, 600) * DAY] : [];
  for (const since of [registered, ...moved]) {
    const home = {
      person_id,
      preferred: true,
      ...dice.pick(PLACES),
      start_date: data.stamp(since),
    };
    data.add('person_address', 'person_address_id', since, home);
  }
  data.add('patient_program', 'patient_program_id', registered, {
    patient_id: person_id,
    program_id: dice.pickSkewed([1, 2]),
    date_enrolled: data.stamp(registered),
    date_completed: data.stamp(registered + dice.between(180, 1500) * DAY),
  });

  const end = Math.min(died ?? Number.POSITIVE_INFINITY, Date.parse(LAST_DAY));
  for (let time = registered; time < end; time += dice.between(20, 160) * DAY) {
    addEncounter(data, dice, person_id, time);
  }
}

function addEncounter(data: Export, dice: Dice, patient_id: number, time: number): void {
  // Paper forms are typed in late, and a wrong one is voided later still.
  const entered = time + (dice.chance(0.2) ? dice.between(1, 60) * DAY : HOUR);
  const voided = dice.chance(0.04) ? entered + dice.between(1, 90) * DAY : undefined;
  const add = (table: string, id: string, row: Row): number =>
    data.add(table, id, entered, row, voided);
  const location_id = dice.between(1, PLACES.length);
  const encounter_id = add('encounter', 'encounter_id', {
    encounter_type: dice.pickSkewed([1, 2]),
    patient_id,
    location_id,
    encounter_datetime: data.stamp(time),
    date_changed: undefined,
  });
  const providers = Array.from({ length: dice.pick([0, 1, 1, 1, 2, 2, 3]) }, () =>
    dice.between(1, PROVIDERS),
  );
  for (const provider_id of providers) {
    add('encounter_provider', 'encounter_provider_id', { encounter_id, provider_id });
  }

  const observe = (concept_id: number, value_numeric?: number, value_coded?: number): number =>
    add('obs', 'obs_id', {
      person_id: patient_id,
      concept_id,
      encounter_id,
      location_id,
      obs_datetime: data.stamp(time),
      value_coded,
      value_numeric,
      value_datetime: undefined,
    });
  observe(CONCEPTS.weight, dice.between(350, 950) / 10);
  observe(CONCEPTS.pulse, dice.between(55, 110));
  observe(CONCEPTS.cough, undefined, dice.pickSkewed([CONCEPTS.no, CONCEPTS.yes]));
  if (dice.chance(0.3)) observe(CONCEPTS.cd4, dice.between(50, 1200));

  const drug = dice.chance(0.7) ? dice.pickSkewed(DRUGS) : undefined;
  const order_id = add('orders', 'order_id', {
    patient_id,
    concept_id: drug?.concept_id ?? CONCEPTS.cd4,
    orderer: providers[0] ?? 1,
    order_action: 'NEW',
    urgency: dice.pickSkewed(['ROUTINE', 'STAT']),
    date_activated: data.stamp(time),
    date_stopped: data.stamp(dice.chance(0.6) ? entered + dice.between(1, 80) * DAY : undefined),
    auto_expire_date: drug && new Date(time + 90 * DAY).toISOString().slice(0, 10),
  });
  if (!drug) return;
  add('drug_order', 'order_id', {
    order_id,
    drug_inventory_id: drug.drug_id,
    dose: dice.between(1, 2),
    dose_units: CONCEPTS.tablet,
    quantity: dice.pick([30, 60, 90]),
    num_refills: dice.between(0, 2),
  });
}
