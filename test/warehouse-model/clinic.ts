import { readFileSync } from 'node:fs';

export const MODEL = readFileSync(new URL('./clinic-model.yaml', import.meta.url), 'utf8');

const SOURCE = {
  'district.csv': 'id\nnorth\n',
  'patient.csv': 'id,region,city,phone,district,changed\np1,East,Kigali,,north,2020-01-01\n',
  'band.csv': 'label,low,high\nany,0,150\n',
  'diagnosis.csv': 'code\nD1\n',
  'problem.csv': 'patient,code\np1,D1\n',
  'event.csv': 'id,patient,day,minutes,age,smoker\ne1,p1,2020-02-01,70,40,no\n',
  'order.csv': 'id,patient,ordered,resulted\no1,p1,2020-02-01,2020-02-04\n',
};

const described = Object.entries(SOURCE).map(([name, text]) => {
  const fields = text.split('\n')[0].split(',');
  return `  - { name: ${name}, fields: [${fields.map((field) => `{ name: ${field} }`).join(', ')}] }`;
});

const SPEC = `version: 1
target: model.yaml # The analysts share it.
mappings:
  - { from: district.csv, to: dim_district, key: id }
  - from: patient.csv
    to: dim_patient
    key: id
    fields:
      region: region
      city: city
      phone: phone
      district_wk: { from: district, references: dim_district }
      effective_from: changed
  - { from: band.csv, to: dim_age_band, key: label, fields: { label: label, low: low, high: high } }
  - { from: diagnosis.csv, to: dim_diagnosis, key: code }
  - from: problem.csv
    to: bridge_diagnosis
    key: patient
    fields:
      diagnosis_wk: { from: code, references: dim_diagnosis }
  - from: event.csv
    to: fact_event
    key: id
    incremental: { by: keys }
    fields:
      event_date: day
      patient_wk: { from: patient, references: dim_patient }
      date_wk: { from: day, references: dim_date }
      diagnosis_group_wk: { from: patient, references: dim_diagnosis_group }
      band_wk: { from: age, references: dim_age_band }
      profile_wk: { from: smoker, references: dim_profile }
      duration: minutes
  - from: order.csv
    to: fact_order
    key: id
    fields:
      patient_wk: { from: patient, references: dim_patient }
      ordered_on: ordered
      resulted_on: resulted
      ordered_wk: { from: ordered, references: dim_date }
      resulted_wk: { from: resulted, references: dim_date }
source:
${described.join('\n')}
`;

/** A project's files: a spec, the model that it links to, and its source in `data`. */
export const CLINIC = {
  'spec.yaml': SPEC,
  'model.yaml': MODEL,
  ...Object.fromEntries(Object.entries(SOURCE).map(([name, text]) => [`data/${name}`, text])),
};
