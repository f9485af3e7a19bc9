# The bundled example. `warren example FOLDER` writes it beside the clinic's files and their report.
version: 1
title: Example clinic to OMOP CDM 5.4
report: ScanReport.xlsx
target: cdm-5.4

mappings:
  - from: patients.csv
    to: person
    key: patient_no
    where: patient_no <> 'P99999'
    logic: One person per registered patient, without the record that the staff use for training.
    comment: Names, telephone numbers, addresses and national numbers are never loaded.
    completed: true
    fields:
      gender_concept_id:
        from: sex
        expression: upper(sex)
        values: { F: 8532, FEMALE: 8532, M: 8507, MALE: 8507 }
        else: 0
        logic: The front desk types a letter or a word, in either case. An empty value is unknown.
      year_of_birth: year(birth_date)
      month_of_birth: month(birth_date)
      day_of_birth: day(birth_date)
      race_concept_id: { constant: 0, logic: The clinic does not record race. }
      ethnicity_concept_id: { constant: 0, logic: The clinic does not record ethnicity. }
      person_source_value: patient_no
      gender_source_value: sex

  - from: patients.csv
    to: death
    where: death_date is not null
    logic: One row for each patient with a date of death. The clinic does not learn the cause.
    completed: true
    fields:
      person_id: { from: patient_no, references: person }
      death_date: death_date
      death_type_concept_id: { constant: 32817, comment: EHR }

  - from: staff.csv
    to: provider
    key: staff_id
    logic: One provider per member of staff.
    completed: true
    fields:
      provider_source_value: staff_id
      specialty_source_value: role

  - from: visits.csv
    to: visit_occurrence
    key: visit_no
    where: patient_no <> 'P99999'
    logic: One visit per row, without those of the training record.
    comment: A visit on a day that does not exist is rejected, for the clinic to correct.
    completed: true
    fields:
      person_id: { from: patient_no, references: person }
      visit_concept_id:
        from: visit_type
        values: { OPD: 9202, ER: 9203, IPD: 9201 }
        logic: Outpatient, emergency room or inpatient. Any other type rejects its row.
      visit_start_date: visit_date
      visit_end_date:
        expression: coalesce(discharge_date, visit_date)
        logic: Only inpatients have a discharge date. Other visits end on the day that they start.
      visit_type_concept_id: { constant: 32817, comment: EHR }
      provider_id: { from: staff_id, references: provider }
      visit_source_value: visit_type

  - from: diagnoses.csv
    to: condition_occurrence
    key: diagnosis_no
    logic: One condition per diagnosis.
    fields:
      person_id: { from: patient_no, references: person }
      condition_concept_id:
        from: icd10_code
        values:
          I10: 320128 # Essential hypertension
          J06.9: 257011 # Acute upper respiratory infection
          E11.9: 201826 # Type 2 diabetes
          M54.5: 194133 # Low back pain
          N39.0: 81902 # Urinary tract infection
          J45.9: 317009 # Asthma
          D64.9: 439777 # Anaemia
        else: 0
        logic: The codes that the report lists are mapped. A rarer one becomes concept 0.
      condition_start_date: diagnosed_on
      condition_type_concept_id: { constant: 32817, comment: EHR }
      visit_occurrence_id: { from: visit_no, references: visit_occurrence }
      condition_source_value: icd10_code

  - from: prescriptions.csv
    to: drug_exposure
    key: prescription_no
    logic: One exposure per prescription.
    comment: A prescription for a patient who is not registered is rejected.
    fields:
      person_id: { from: patient_no, references: person }
      drug_concept_id:
        from: drug_name
        values:
          Amlodipine: 1332418
          Paracetamol: 1125315
          Metformin: 1503297
          Ibuprofen: 1177480
          Nitrofurantoin: 920293
          Salbutamol: 1154343
          Ferrous sulfate: 1396131
        else: 0
        logic: The clinic records no strength or form, so each drug maps to its ingredient.
      drug_exposure_start_date: start_date
      drug_exposure_end_date: end_date
      drug_type_concept_id: { constant: 32817, comment: EHR }
      days_supply: days_supply
      visit_occurrence_id: { from: visit_no, references: visit_occurrence }
      drug_source_value: drug_name

  - from: lab_results.csv
    to: measurement
    key: result_no
    logic: One measurement per result.
    comment: The laboratory sometimes sends a result twice. It is loaded once.
    fields:
      person_id: { from: patient_no, references: person }
      measurement_concept_id:
        from: test_code
        values: { GLU: 3013826, HB: 3000963, CREA: 3020564, A1C: 3004410 }
        else: 0
      measurement_date: cast(sampled_at as date)
      measurement_datetime: sampled_at
      measurement_type_concept_id: { constant: 32817, comment: EHR }
      value_as_number:
        from: result
        copy: true
        logic: The laboratory writes a decimal comma.
      unit_concept_id:
        from: unit
        values: { mmol/L: 8753, g/dL: 8713, µmol/L: 8749, "%": 8554 }
        else: 0
      visit_occurrence_id: { from: visit_no, references: visit_occurrence }
      measurement_source_value: test_code || ' ' || test_name
      unit_source_value: unit

source:
  - name: patients.csv
    description: The register, saved from a spreadsheet.
    fields:
      - { name: patient_no, type: VARCHAR }
      - { name: family_name, type: VARCHAR }
      - { name: given_name, type: VARCHAR }
      - { name: sex, type: VARCHAR }
      - { name: birth_date, type: DATE, format: DD/MM/YYYY }
      - { name: national_no, type: VARCHAR }
      - { name: phone, type: VARCHAR }
      - { name: street_address, type: VARCHAR }
      - { name: district, type: VARCHAR }
      - { name: insurance, type: VARCHAR }
      - { name: death_date, type: DATE, format: DD/MM/YYYY }
  - name: staff.csv
    description: Doctors, nurses and clinical officers.
    fields:
      - { name: staff_id, type: VARCHAR }
      - { name: full_name, type: VARCHAR }
      - { name: email, type: VARCHAR }
      - { name: role, type: VARCHAR }
  - name: visits.csv
    description: Every contact with the clinic from 2022 to 2024.
    fields:
      - { name: visit_no, type: VARCHAR }
      - { name: patient_no, type: VARCHAR }
      - { name: staff_id, type: VARCHAR }
      - { name: visit_type, type: VARCHAR }
      - { name: visit_date, type: DATE, format: DD/MM/YYYY }
      - { name: discharge_date, type: DATE, format: DD/MM/YYYY }
      - { name: notes, type: TEXT, comment: Free text that names people. It is not loaded. }
  - name: diagnoses.csv
    description: Diagnoses, coded in ICD-10.
    fields:
      - { name: diagnosis_no, type: VARCHAR }
      - { name: visit_no, type: VARCHAR }
      - { name: patient_no, type: VARCHAR }
      - { name: diagnosed_on, type: DATE, format: YYYY-MM-DD }
      - { name: icd10_code, type: VARCHAR }
      - { name: description, type: VARCHAR }
  - name: prescriptions.csv
    description: What was prescribed, whether or not it was dispensed.
    fields:
      - { name: prescription_no, type: VARCHAR }
      - { name: visit_no, type: VARCHAR }
      - { name: patient_no, type: VARCHAR }
      - { name: drug_name, type: VARCHAR }
      - { name: start_date, type: DATE, format: YYYY-MM-DD }
      - { name: end_date, type: DATE, format: YYYY-MM-DD }
      - { name: days_supply, type: INT }
  - name: lab_results.csv
    description: The laboratory's export.
    fields:
      - { name: result_no, type: VARCHAR }
      - { name: visit_no, type: VARCHAR }
      - { name: patient_no, type: VARCHAR }
      - { name: sampled_at, type: DATETIME, format: "DD/MM/YYYY HH:MI:SS" }
      - { name: test_code, type: VARCHAR }
      - { name: test_name, type: VARCHAR }
      - { name: result, type: REAL, format: decimal comma }
      - { name: unit, type: VARCHAR }
