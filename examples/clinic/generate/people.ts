import { dayFirst, dayOf, LAST_DAY } from '../../calendar.ts';
import type { Dice } from '../../dice.ts';

// Nobody has these names, streets or districts. Telephone numbers are from the range that the UK
// keeps for drama, and national numbers start with 000, which the US never issues.
const GIVEN_NAMES = ['Alpha', 'Beta', 'Gamma', 'Delta', 'Zêta', 'Kappa', 'Sigma', 'Oméga'];
const NAME_STARTS = ['Sample', 'Mock', 'Dummy', 'Fictive', 'Synth', 'Specimen', 'Placebo'];
const NAME_ENDS = ['son', 'berg', 'müller', 'ez', 'ová', 'ton', 'ström'];
const STREETS = ['Example Street', 'Placeholder Road', 'Imaginary Lane', 'Nowhere Avenue'];
const DISTRICTS = ['Mustermühle', 'Trompe-l’œil', 'Exempelå', 'Testford'];
const INSURANCES = ['public', 'private', 'none'];
const SEX_CODES = ['F', 'F', 'F', 'M', 'M', 'M', 'f', 'm', 'female', 'male'];
const ROLES = ['doctor', 'nurse', 'clinical officer'];

const PATIENT_COUNT = 400;
const STAFF_COUNT = 12;

export interface Patient {
  patient_no: string;
  family_name: string;
  given_name: string;
  sex: string;
  birth_date: string;
  national_no: string;
  phone: string;
  street_address: string;
  district: string;
  insurance: string;
  death_date: string;
}

export interface StaffMember {
  staff_id: string;
  full_name: string;
  email: string;
  role: string;
}

export function makePatients(dice: Dice): Patient[] {
  return Array.from({ length: PATIENT_COUNT }, (_, index) => ({
    patient_no: `P${10_001 + index}`,
    family_name: familyName(dice),
    given_name: dice.pick(GIVEN_NAMES),
    sex: dice.chance(0.02) ? '' : dice.pick(SEX_CODES),
    birth_date: dayFirst(dice.between(dayOf('1935-01-01'), dayOf('2004-12-31'))),
    national_no: `000-${dice.between(10, 99)}-${1001 + index}`,
    phone: dice.chance(0.85) ? `+44 7700 900${dice.between(100, 999)}` : '',
    street_address: `${dice.between(1, 199)} ${dice.pick(STREETS)}`,
    district: dice.pick(DISTRICTS),
    insurance: dice.pickSkewed(INSURANCES),
    // Deaths come after the last discharge, so that nobody is seen after dying.
    death_date: dice.chance(0.03) ? dayFirst(LAST_DAY + dice.between(100, 180)) : '',
  }));
}

export function makeStaff(dice: Dice): StaffMember[] {
  return Array.from({ length: STAFF_COUNT }, (_, index) => ({
    staff_id: `S${101 + index}`,
    full_name: `${dice.pick(GIVEN_NAMES)} ${familyName(dice)}`,
    email: `staff${101 + index}@clinic.example`,
    role: dice.pick(ROLES),
  }));
}

function familyName(dice: Dice): string {
  return dice.pick(NAME_STARTS) + dice.pick(NAME_ENDS);
}
