import { type Day, dayFirst, FIRST_DAY, iso, LAST_DAY } from '../../calendar.ts';
import type { Dice } from '../../dice.ts';
import { ILLNESSES, LAB_TESTS } from './catalogue.ts';
import type { Patient, StaffMember } from './people.ts';

interface Keys {
  patient_no: string;
  visit_no: string;
}

interface Visit extends Keys {
  staff_id: string;
  visit_type: string;
  visit_date: string;
  discharge_date: string;
  notes: string;
}

interface Diagnosis extends Keys {
  diagnosis_no: string;
  diagnosed_on: string;
  icd10_code: string;
  description: string;
}

interface Prescription extends Keys {
  prescription_no: string;
  drug_name: string;
  start_date: string;
  end_date: string;
  days_supply: string;
}

interface LabResult extends Keys {
  result_no: string;
  sampled_at: string;
  test_code: string;
  test_name: string;
  result: string;
  unit: string;
}

export interface Care {
  visits: Visit[];
  diagnoses: Diagnosis[];
  prescriptions: Prescription[];
  labResults: LabResult[];
}

const VISIT_TYPES = ['OPD', 'ER', 'IPD'];

/** Every patient has one to nine visits, and every visit one diagnosis. */
export function makeCare(patients: Patient[], staff: StaffMember[], dice: Dice): Care {
  const care: Care = { visits: [], diagnoses: [], prescriptions: [], labResults: [] };
  const appointments = patients.flatMap((patient) =>
    Array.from({ length: dice.between(1, 9) }, () => ({
      patient,
      day: dice.between(FIRST_DAY, LAST_DAY),
    })),
  );
  for (const { patient, day } of appointments.sort((a, b) => a.day - b.day)) {
    const keys = { visit_no: `V${20_001 + care.visits.length}`, patient_no: patient.patient_no };
    const type = dice.pickSkewed(VISIT_TYPES);
    care.visits.push({
      ...keys,
      staff_id: dice.pick(staff).staff_id,
      visit_type: type,
      visit_date: dayFirst(day),
      discharge_date: type === 'IPD' ? dayFirst(day + dice.between(1, 8)) : '',
      notes: dice.chance(0.6) ? noteAbout(patient, dice) : '',
    });
    addTreatment(care, keys, day, dice);
    if (dice.chance(0.4)) addLabResults(care, keys, day, dice);
  }
  return care;
}

function addTreatment(care: Care, keys: Keys, day: Day, dice: Dice): void {
  const illness = dice.pickSkewed(ILLNESSES);
  care.diagnoses.push({
    diagnosis_no: `D${30_001 + care.diagnoses.length}`,
    ...keys,
    diagnosed_on: iso(day),
    icd10_code: illness.code,
    description: illness.description,
  });
  if (dice.chance(0.25)) return;
  care.prescriptions.push({
    prescription_no: `R${40_001 + care.prescriptions.length}`,
    ...keys,
    drug_name: illness.drug,
    start_date: iso(day),
    end_date: iso(day + illness.days - 1),
    days_supply: String(illness.days),
  });
}

function addLabResults(care: Care, keys: Keys, day: Day, dice: Dice): void {
  const sampledAt = `${dayFirst(day)} ${dice.between(10, 16)}:${dice.between(10, 59)}`;
  for (const test of LAB_TESTS.slice(0, dice.between(1, LAB_TESTS.length))) {
    const tenths = dice.between(test.lowest * 10, test.highest * 10);
    care.labResults.push({
      result_no: `L${50_001 + care.labResults.length}`,
      ...keys,
      sampled_at: sampledAt,
      test_code: test.code,
      test_name: test.name,
      result: (tenths / 10).toFixed(1).replace('.', ','),
      unit: test.unit,
    });
  }
}

/** Notes name people, as real ones do, and hold the quotes and line breaks that trip up readers. */
function noteAbout(patient: Patient, dice: Dice): string {
  const name = `${patient.given_name} ${patient.family_name}`;
  const opening = dice.pick([
    `${name} has felt unwell for ${dice.between(2, 14)} days and came in with a neighbour.`,
    `Saw ${name} for review; says "much better than last time", and is sleeping well.`,
    `${name}, born ${patient.birth_date}, was sent by the pharmacy for a check.`,
  ]);
  const plan = dice.pick([
    `Advised rest and fluids, and to come back in ${dice.between(2, 8)} weeks.`,
    `The nurse will call at ${patient.street_address} with the results.`,
    'Went through the treatment plan, and answered the questions of the family.',
  ]);
  return opening + dice.pick([' ', '\n']) + plan;
}
