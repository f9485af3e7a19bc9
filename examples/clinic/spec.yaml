# The bundled example. `warren example FOLDER` writes it beside the clinic's files and their report.
version: 1
title: Example clinic to OMOP CDM 5.4
report: ScanReport.xlsx
target: cdm-5.4
vocabulary: vocabulary # Made up for this example. A real ETL uses an Athena download.

targetOrder: # The mapped tables come first, on the canvas and in the document.
  - person
  - death
  - provider
  - visit_occurrence
  - stem_table
  - drug_exposure
  - observation_period
  - condition_era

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
    to: stem_table
    key: diagnosis_no
    fallback: condition_occurrence
    logic: >-
      Each diagnosis goes to the table of its concept's domain. Most are conditions, but smoking is
      an observation. A code that the vocabulary lacks stays a condition, with concept 0.
    completed: true
    fields:
      person_id: { from: patient_no, references: person }
      concept_id: { from: icd10_code, vocabulary: Clinic diagnosis, label: description }
      source_concept_id: { from: icd10_code, vocabulary: Clinic diagnosis, concept: source }
      source_value: icd10_code
      start_date: diagnosed_on
      type_concept_id: { constant: 32817, comment: EHR }
      visit_occurrence_id: { from: visit_no, references: visit_occurrence }

  - from: prescriptions.csv
    to: drug_exposure
    key: prescription_no
    logic: One exposure per prescription.
    comment: A prescription for a patient who is not registered is rejected.
    completed: true
    fields:
      person_id: { from: patient_no, references: person }
      drug_concept_id:
        from: drug_name
        usagi: drugs.usagi.csv
        logic: The clinic records a name without a code or strength, so each maps to its ingredient.
      drug_exposure_start_date: start_date
      drug_exposure_end_date: end_date
      drug_type_concept_id: { constant: 32817, comment: EHR }
      days_supply: days_supply
      visit_occurrence_id: { from: visit_no, references: visit_occurrence }
      drug_source_value: drug_name

  - from: lab_results.csv
    to: stem_table
    key: result_no
    fallback: measurement
    logic: One measurement per result.
    comment: The laboratory sometimes sends a result twice. It is loaded once.
    completed: true
    steps:
      - { distinct: true }
    fields:
      person_id: { from: patient_no, references: person }
      concept_id: { from: test_code, vocabulary: Clinic test, label: test_name }
      source_value: test_code || ' ' || test_name
      start_date: cast(sampled_at as date)
      start_datetime: sampled_at
      type_concept_id: { constant: 32817, comment: EHR }
      value_as_number:
        from: result
        copy: true
        logic: The laboratory writes a decimal comma.
      unit_concept_id: { from: unit, vocabulary: Clinic unit }
      unit_source_value: unit
      visit_occurrence_id: { from: visit_no, references: visit_occurrence }

  - preset: observation_period
    logic: A person is observed from their first loaded event to their last.
    completed: true

  - preset: condition_era
    logic: Diagnoses of one condition are one era while at most 30 days lie between them.
    completed: true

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
