import { csvText } from '../../generator/csv-text.ts';
import { FIRST_DAY, iso, LAST_DAY } from '../calendar.ts';
import { seededDice } from '../dice.ts';

const CITIES = ['Leeds', 'York', 'Hull', 'Bath', 'Derby', 'Bury St Edmunds', 'Ely', ''];
const EVENTS = ['Consultation', 'Home visit', 'Blood test', 'X-ray', 'Physiotherapy'];
const DIAGNOSES = [
  'Hypertension',
  'Asthma',
  'Diabetes, type 2',
  'Depression',
  'Migraine',
  'Eczema',
  'Osteoarthritis',
  'Anaemia',
  'Gout',
  'Hypothyroidism',
  'Angina',
  'Glaucoma',
];

/** The five source files by name, for made-up patients. A seed always gives the same files. */
export function diagnosisFiles(patients: number, seed: number): Record<string, string> {
  const dice = seededDice(seed);
  const events = EVENTS.map((name, at): [string, string] => [`E${at + 1}`, name]);
  // D1 is a part of D10, and must not be taken for it.
  const diagnoses = DIAGNOSES.map((name, at): [string, string] => [`D${at + 1}`, name]);
  const homes: string[][] = [];
  const diagnosed: string[][] = [];
  const visits: string[][] = [];

  for (let number = 1; number <= patients; number++) {
    const id = String(number).padStart(3, '0');
    let day = FIRST_DAY - dice.between(0, 1000);
    do {
      homes.push([id, dice.pick(CITIES), iso(day)]);
      day += dice.between(200, 1200);
    } while (day <= LAST_DAY && dice.chance(0.4));
    // Some have no diagnosis, and some the same one twice.
    for (let left = dice.between(0, 4); left > 0; left--) {
      diagnosed.push([id, dice.pickSkewed(diagnoses)[0]]);
    }
    for (let left = dice.between(0, 10); left > 0; left--) {
      const duration = dice.chance(0.02) ? '' : String(dice.between(5, 90));
      const date = iso(dice.between(FIRST_DAY, LAST_DAY));
      visits.push([String(visits.length + 1), id, dice.pickSkewed(events)[0], date, duration]);
    }
  }
  return {
    'patient.csv': csvText([['patient_id', 'city', 'changed_at'], ...homes]),
    'event.csv': csvText([['event_id', 'name'], ...events]),
    'diagnosis.csv': csvText([['code', 'name'], ...diagnoses]),
    'patient_diagnosis.csv': csvText([['patient_id', 'code'], ...diagnosed]),
    'patient_event.csv': csvText([
      ['id', 'patient_id', 'event_id', 'event_date', 'duration'],
      ...visits,
    ]),
  };
}
