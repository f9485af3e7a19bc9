interface Illness {
  code: string;
  description: string;
  drug: string;
  days: number;
}

interface LabTest {
  code: string;
  name: string;
  unit: string;
  lowest: number;
  highest: number;
}

/** The commonest come first. */
export const ILLNESSES: Illness[] = [
  { code: 'I10', description: 'Hypertension', drug: 'Amlodipine', days: 90 },
  { code: 'J06.9', description: 'Upper respiratory infection', drug: 'Paracetamol', days: 5 },
  { code: 'E11.9', description: 'Diabetes, type 2', drug: 'Metformin', days: 90 },
  { code: 'M54.5', description: 'Low back pain', drug: 'Ibuprofen', days: 7 },
  { code: 'N39.0', description: 'Urinary tract infection', drug: 'Nitrofurantoin', days: 5 },
  { code: 'J45.9', description: 'Asthma', drug: 'Salbutamol', days: 30 },
  { code: 'D64.9', description: 'Anaemia', drug: 'Ferrous sulfate', days: 30 },
  { code: 'Z72.0', description: 'Smoking', drug: 'Nicotine', days: 28 },
];

export const LAB_TESTS: LabTest[] = [
  { code: 'GLU', name: 'Glucose', unit: 'mmol/L', lowest: 3, highest: 14 },
  { code: 'HB', name: 'Haemoglobin', unit: 'g/dL', lowest: 8, highest: 17 },
  { code: 'CREA', name: 'Creatinine', unit: 'µmol/L', lowest: 45, highest: 160 },
  { code: 'A1C', name: 'HbA1c', unit: '%', lowest: 4, highest: 11 },
];
