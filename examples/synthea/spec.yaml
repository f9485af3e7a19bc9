# Synthea's CSV export, as far as its people and their visits. README.md has the commands.
version: 1
title: Synthea to OMOP CDM 5.4
report: ScanReport.xlsx
target: cdm-5.4

mappings:
  - from: patients.csv
    to: person
    key: Id
    logic: One person per patient.
    comment: Names, addresses and identity numbers are not loaded.
    completed: true
    fields:
      person_id:
        from: Id
        logic: Numbered from the patient's id. A patient keeps the number in later loads.
      gender_concept_id: { from: GENDER, values: { M: 8507, F: 8532 }, else: 0 }
      year_of_birth: year(BIRTHDATE)
      month_of_birth: month(BIRTHDATE)
      day_of_birth: day(BIRTHDATE)
      birth_datetime: BIRTHDATE
      race_concept_id:
        from: RACE
        values: { white: 8527, black: 8516, asian: 8515, hawaiian: 8557, native: 8657 }
        else: 0
        logic: Synthea's "other" has no concept.
      ethnicity_concept_id:
        from: ETHNICITY
        values: { hispanic: 38003563, nonhispanic: 38003564 }
        else: 0
      person_source_value: Id
      gender_source_value: GENDER
      race_source_value: RACE
      ethnicity_source_value: ETHNICITY

  - from: patients.csv
    to: death
    key: Id
    where: DEATHDATE is not null
    logic: One row for each patient who has died.
    completed: true
    fields:
      person_id: { from: Id, references: person }
      death_date: DEATHDATE
      death_type_concept_id: { constant: 32817, comment: EHR }

  - from: encounters.csv
    to: visit_occurrence
    key: Id
    logic: One visit per encounter, whatever its class. Encounters that overlap are not merged.
    completed: true
    fields:
      visit_occurrence_id: { from: Id, logic: Numbered from the encounter's id. }
      person_id: { from: PATIENT, references: person }
      visit_concept_id:
        from: ENCOUNTERCLASS
        values:
          inpatient: 9201 # Inpatient Visit
          ambulatory: 9202 # Outpatient Visit
          outpatient: 9202
          wellness: 9202
          emergency: 9203 # Emergency Room Visit
          urgentcare: 8782 # Urgent Care Facility
          home: 581476 # Home Visit
          hospice: 8546 # Hospice
          snf: 8863 # Skilled Nursing Facility
          virtual: 5083 # Telehealth
        else: 0
        logic: An encounter of a new class still becomes a visit, with concept 0.
      visit_start_date: START
      visit_start_datetime: START
      visit_end_date:
        expression: coalesce(STOP, START)
        logic: An encounter that has not ended is given the day on which it began.
      visit_end_datetime: STOP
      visit_type_concept_id: { constant: 32827, comment: EHR encounter record }
      visit_source_value: ENCOUNTERCLASS

source:
  - name: encounters.csv
    fields:
      - { name: Id, type: VARCHAR }
      - { name: START, type: DATETIME, format: YYYY-MM-DDTHH:MI:SS }
      - { name: STOP, type: DATETIME, format: YYYY-MM-DDTHH:MI:SS }
      - { name: PATIENT, type: VARCHAR }
      - { name: ORGANIZATION, type: VARCHAR }
      - { name: PROVIDER, type: VARCHAR }
      - { name: PAYER, type: VARCHAR }
      - { name: ENCOUNTERCLASS, type: VARCHAR }
      - { name: CODE, type: INT }
      - { name: DESCRIPTION, type: VARCHAR }
      - { name: BASE_ENCOUNTER_COST, type: REAL }
      - { name: TOTAL_CLAIM_COST, type: REAL }
      - { name: PAYER_COVERAGE, type: REAL }
      - { name: REASONCODE, type: INT }
      - { name: REASONDESCRIPTION, type: VARCHAR }

  - name: patients.csv
    fields:
      - { name: Id, type: VARCHAR }
      - { name: BIRTHDATE, type: DATE, format: YYYY-MM-DD }
      - { name: DEATHDATE, type: DATE, format: YYYY-MM-DD }
      - { name: SSN, type: VARCHAR }
      - { name: DRIVERS, type: VARCHAR }
      - { name: PASSPORT, type: VARCHAR }
      - { name: PREFIX, type: VARCHAR }
      - { name: FIRST, type: VARCHAR }
      - { name: MIDDLE, type: VARCHAR }
      - { name: LAST, type: VARCHAR }
      - { name: SUFFIX, type: VARCHAR }
      - { name: MAIDEN, type: VARCHAR }
      - { name: MARITAL, type: VARCHAR }
      - { name: RACE, type: VARCHAR }
      - { name: ETHNICITY, type: VARCHAR }
      - { name: GENDER, type: VARCHAR }
      - { name: BIRTHPLACE, type: VARCHAR }
      - { name: ADDRESS, type: VARCHAR }
      - { name: CITY, type: VARCHAR }
      - { name: STATE, type: VARCHAR }
      - { name: COUNTY, type: VARCHAR }
      - { name: FIPS, type: INT }
      - { name: ZIP, type: VARCHAR }
      - { name: LAT, type: REAL }
      - { name: LON, type: REAL }
      - { name: HEALTHCARE_EXPENSES, type: REAL }
      - { name: HEALTHCARE_COVERAGE, type: REAL }
      - { name: INCOME, type: INT }
