import type { Clinic } from './clinic.ts';

const TEST_PATIENT = 'P99999';

/** Each fault is a further row, so a right load holds exactly the sound rows and the rare illness. */
export function plantFaults(clinic: Clinic): Clinic {
  const [patient] = clinic.patients;
  const [visit] = clinic.visits;
  const [diagnosis] = clinic.diagnoses;
  const [prescription] = clinic.prescriptions;
  const labResult = clinic.labResults.at(-1);
  if (!patient || !visit || !diagnosis || !prescription || !labResult) {
    throw new Error('The clinic needs a row in every table.');
  }

  const testPatient = {
    ...patient,
    patient_no: TEST_PATIENT,
    family_name: 'TEST',
    given_name: 'DO NOT USE',
    national_no: '000-00-0000',
    death_date: '',
  };
  const testVisit = { ...visit, visit_no: 'V99999', patient_no: TEST_PATIENT, notes: '' };
  const impossibleDate = { ...visit, visit_no: 'V29001', visit_date: '31/02/2023', notes: '' };
  const orphan = { ...prescription, prescription_no: 'R49001', patient_no: 'P19001' };
  // More rows than the minimum cell count, all of one patient: only counting people hides it.
  const rareIllness = Array.from({ length: 30 }, (_, index) => ({
    ...diagnosis,
    diagnosis_no: `D${39_001 + index}`,
    icd10_code: 'E75.2',
    description: 'Fabry disease',
  }));

  return {
    ...clinic,
    patients: [...clinic.patients, testPatient],
    visits: [...clinic.visits, testVisit, impossibleDate],
    diagnoses: [...clinic.diagnoses, ...rareIllness],
    prescriptions: [...clinic.prescriptions, orphan],
    labResults: [...clinic.labResults, labResult],
  };
}
