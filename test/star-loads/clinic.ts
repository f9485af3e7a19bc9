/** A dimension with history 1, 2 and 3, and a fact that references it. */
export function clinicSpec({ time = 'date', since = 'since: changed', reference = '' } = {}) {
  return `
tables:
  - name: dim_patient
    kind: dimension
    fields:
      - { name: patient_wk, type: integer }
      - { name: patient_nk, type: varchar(10) }
      - { name: city, type: varchar(20), history: 2 }
      - { name: name, type: varchar(20) }
      - { name: phone, type: varchar(20), history: 3, previous: old_phone }
      - { name: old_phone, type: varchar(20) }
      - { name: since, type: ${time}, role: effective }
      - { name: until, type: ${time}, role: end }
      - { name: is_current, type: boolean, role: current }
      - { name: is_inferred, type: boolean, role: inferred }
  - name: fact_visit
    kind: fact
    time: day
    fields:
      - { name: visit_nk, type: varchar(10) }
      - { name: day, type: date }
      - { name: patient_wk, type: integer, references: dim_patient }
mappings:
  - from: patient.csv
    to: dim_patient
    key: id
    fields: { city: city, name: name, phone: phone, ${since} }
  - from: visit.csv
    to: fact_visit
    key: id
    fields: { day: day, patient_wk: { from: patient, references: dim_patient, ${reference} } }
`;
}

/** Patients are `id,changed,city,name,phone`, and visits `id,patient,day`. Missing fields are empty. */
export function clinicFiles(patients, visits = ['v,,']) {
  const file = (header, lines) => {
    const padded = lines.map((line) => header.map((_, at) => line.split(',')[at] ?? ''));
    return `${[header, ...padded].join('\n')}\n`;
  };
  return {
    'patient.csv': file(['id', 'changed', 'city', 'name', 'phone'], patients),
    'visit.csv': file(['id', 'patient', 'day'], visits),
  };
}

/** The ledger's notes and reasons, each as `rows: text`. */
export function remarks({ ledger }) {
  return ledger
    .flatMap(({ reasons, notes }) => [...reasons, ...notes])
    .map(({ rows, reason }) => `${rows}: ${reason}`);
}
