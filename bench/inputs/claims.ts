import { join } from 'node:path';
import { type Dice, seededDice } from '../../examples/dice.ts';
import { DAYS, listOf, padded, TIMES } from './values.ts';
import { type Column, writeCsv } from './write-csv.ts';

const COURSES = ['Acute', 'Chronic', 'Recurrent', 'Congenital', 'Secondary', 'Localised'];
const FINDINGS = ['infection', 'ulcer', 'injury', 'stenosis', 'neoplasm', 'pain', 'cyst', 'oedema'];
const SITES = ['lung', 'kidney', 'skin', 'knee', 'spine', 'liver', 'colon', 'eye', 'ear', 'hip'];
const GRADES = ['', ' type 1', ' type 2', ' stage 3', ' stage 4', ', mild', ', severe'];
const CLAIM_TYPES = ['professional', 'outpatient', 'pharmacy', 'inpatient', 'dental'];
const PLACES_OF_SERVICE = ['11', '22', '21', '23', '02', '81', '12', '31', '20', '49'];
const PAYERS = ['Medicare', 'Medicaid', 'Commercial', '"Mutual, Inc."', 'Self-pay', ''];
const STATUSES = ['paid', 'denied', 'pending', 'reversed'];

interface Claim {
  patient: { id: string; sex: string };
  diagnosis: { code: string; description: string };
  serviceDay: number;
}

/** One table of 16 columns: 2 million claims of 50,000 patients take about 320 MB. */
export function writeClaims(folder: string, rows = 2_000_000): void {
  const dice = seededDice(1);
  const patients = listOf(Math.ceil(rows / 40), (index) => ({
    id: `P${padded(1_000_000 + index * 37, 8)}`,
    sex: dice.pick(['F', 'M']),
  }));
  const diagnoses = listOf(9000, (index) => makeDiagnosis(index, dice));
  const providers = listOf(3000, (index) => String(1_003_000_000 + index * 7919));
  const procedures = listOf(4000, (index) => padded((99_213 + index * 7919) % 100_000, 5));
  const drugs = listOf(6000, (index) => padded(93_001_001 + index * 9_000_011, 11));

  const drawClaim = (): Claim => ({
    patient: dice.pick(patients),
    diagnosis: dice.pickSkewed(diagnoses),
    serviceDay: dice.between(0, DAYS.length - 31),
  });
  let claim = drawClaim();
  const startClaim = (row: number): string => {
    claim = drawClaim();
    return `CLM${padded(row + 1, 10)}`;
  };
  const submittedAt = (): string =>
    `${DAYS[claim.serviceDay + dice.between(0, 30)]} ${dice.pick(TIMES)}`;
  const amount = (): string =>
    (dice.between(500, dice.chance(0.9) ? 40_000 : 2e6) / 100).toFixed(2);

  const columns: Column[] = [
    { name: 'claim_id', cell: startClaim },
    { name: 'patient_id', cell: () => claim.patient.id },
    { name: 'sex', cell: () => claim.patient.sex },
    { name: 'provider_id', cell: () => dice.pickSkewed(providers) },
    { name: 'service_date', cell: () => `${DAYS[claim.serviceDay]}` },
    { name: 'submitted_at', cell: submittedAt },
    { name: 'claim_type', cell: () => dice.pickSkewed(CLAIM_TYPES) },
    { name: 'place_of_service', cell: () => dice.pickSkewed(PLACES_OF_SERVICE) },
    { name: 'diagnosis_code', cell: () => claim.diagnosis.code },
    { name: 'diagnosis_description', cell: () => claim.diagnosis.description },
    { name: 'procedure_code', cell: () => (dice.chance(0.85) ? dice.pickSkewed(procedures) : '') },
    { name: 'drug_code', cell: () => (dice.chance(0.6) ? dice.pickSkewed(drugs) : '') },
    { name: 'quantity', cell: () => String(dice.chance(0.7) ? 1 : dice.between(2, 90)) },
    { name: 'amount', cell: amount },
    { name: 'payer', cell: () => dice.pickSkewed(PAYERS) },
    { name: 'status', cell: () => dice.pickSkewed(STATUSES) },
  ];
  writeCsv(join(folder, 'claims.csv'), columns, rows);
}

function makeDiagnosis(index: number, dice: Dice): Claim['diagnosis'] {
  const chapter = String.fromCharCode(65 + (index % 26));
  const withinChapter = Math.floor(index / 26);
  const finding = `${dice.pick(COURSES)} ${dice.pick(FINDINGS)}`;
  const description = `${finding} of the ${dice.pick(SITES)}${dice.pick(GRADES)}`;
  return {
    code: `${chapter}${padded(withinChapter % 100, 2)}.${Math.floor(withinChapter / 100)}`,
    description: description.includes(',') ? `"${description}"` : description,
  };
}
