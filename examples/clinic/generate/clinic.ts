import { seededDice } from '../../dice.ts';
import { type Care, makeCare } from './care.ts';
import { makePatients, makeStaff, type Patient, type StaffMember } from './people.ts';

export interface Clinic extends Care {
  patients: Patient[];
  staff: StaffMember[];
}

/** A clinic in which every row is sound. */
export function makeClinic(): Clinic {
  const dice = seededDice(2024);
  const patients = makePatients(dice);
  const staff = makeStaff(dice);
  return { patients, staff, ...makeCare(patients, staff, dice) };
}
