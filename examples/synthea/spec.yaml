# A whole ETL from Synthea's CSV export. README.md has the commands.
version: 1
title: Synthea to OMOP CDM 5.4
report: ScanReport.xlsx
target: cdm-5.4

parameters:
  holder: { type: text, default: Unknown, description: Who holds this copy of the data. }
  released: { type: date, default: today, description: The day on which this CDM is released. }

relations:
  - name: death_certificates
    from: encounters.csv
    logic: Synthea records the cause of a death as the reason for the encounter that certifies it.
    steps:
      - { filter: CODE = '308646001', reason: not a death certification }
      - { pick: last, per: PATIENT, order: START }

  - name: plans
    from: payer_transitions.csv
    logic: >-
      Each stretch of time for which a patient had one payer. Older exports call its dates
      START_YEAR and END_YEAR, although they hold the day and time too.
    steps:
      - derive:
          since: coalesce(START_DATE, START_YEAR)
          until: coalesce(END_DATE, END_YEAR)
      - { derive: { plan_key: "concat_ws(' ', PATIENT, PAYER, since)" } }

  - name: prescriptions
    from: medications.csv
    logic: >-
      A prescription has no id, and one encounter can prescribe a drug twice. Numbering them gives
      each a key, by which its cost finds it.
    steps:
      - { window: { number: row_number() }, per: [ENCOUNTER, CODE], order: [START, STOP] }

mappings:
  # Places and staff

  - from: patients.csv
    to: location
    key: concat_ws(' ', 'home', STATE, COUNTY, CITY, ZIP)
    logic: One location for each town and ZIP code in which a patient lives.
    comment: Street addresses and coordinates are not loaded.
    completed: true
    steps:
      - { distinct: [STATE, COUNTY, CITY, ZIP] }
    fields:
      city: CITY
      state:
        from: STATE
        values:
          {
            Alabama: AL,
            Alaska: AK,
            Arizona: AZ,
            Arkansas: AR,
            California: CA,
            Colorado: CO,
            Connecticut: CT,
            Delaware: DE,
            District of Columbia: DC,
            Florida: FL,
            Georgia: GA,
            Hawaii: HI,
            Idaho: ID,
            Illinois: IL,
            Indiana: IN,
            Iowa: IA,
            Kansas: KS,
            Kentucky: KY,
            Louisiana: LA,
            Maine: ME,
            Maryland: MD,
            Massachusetts: MA,
            Michigan: MI,
            Minnesota: MN,
            Mississippi: MS,
            Missouri: MO,
            Montana: MT,
            Nebraska: NE,
            Nevada: NV,
            New Hampshire: NH,
            New Jersey: NJ,
            New Mexico: NM,
            New York: NY,
            North Carolina: NC,
            North Dakota: ND,
            Ohio: OH,
            Oklahoma: OK,
            Oregon: OR,
            Pennsylvania: PA,
            Rhode Island: RI,
            South Carolina: SC,
            South Dakota: SD,
            Tennessee: TN,
            Texas: TX,
            Utah: UT,
            Vermont: VT,
            Virginia: VA,
            Washington: WA,
            West Virginia: WV,
            Wisconsin: WI,
            Wyoming: WY,
          }
        else: null
        logic: The CDM has room for two letters.
      zip:
        { expression: "nullif(ZIP, '00000')", logic: Synthea writes zeros for a town without one. }
      county: left(replace(COUNTY, ' County', ''), 20)
      location_source_value: ZIP

  - from: organizations.csv
    to: location
    key: Id
    logic: The address of each organization.
    completed: true
    fields:
      address_1: left(ADDRESS, 50)
      city: CITY
      state: STATE
      zip: replace(ZIP, '-', '')
      latitude: LAT
      longitude: LON
      location_source_value: Id

  - from: organizations.csv
    to: care_site
    key: Id
    logic: One care site per organization.
    completed: true
    fields:
      care_site_name: NAME
      location_id: { from: Id, references: location }
      care_site_source_value: Id

  - from: providers.csv
    to: provider
    key: Id
    logic: One provider per clinician.
    completed: true
    fields:
      provider_name: NAME
      specialty_concept_id:
        from: SPECIALITY
        values:
          GENERAL PRACTICE: 38004446
          INTERNAL MEDICINE: 38004456
          EMERGENCY MEDICINE: 38004510
          PSYCHIATRY: 38004469
          NURSE PRACTITIONER: 38004487
          PHYSICIAN ASSISTANT: 38004512
          PHYSICAL THERAPY: 38004490
          AUDIOLOGIST: 38004489
        else: 0
        logic: Newer exports have general practice only. A rarer specialty keeps its source value.
      care_site_id: { from: ORGANIZATION, references: care_site }
      gender_concept_id: { from: GENDER, values: { M: 8507, F: 8532 }, else: 0 }
      provider_source_value: Id
      specialty_source_value: left(SPECIALITY, 50)
      gender_source_value: GENDER

  # People

  - from: patients.csv
    to: person
    key: Id
    logic: One person per patient. A patient keeps the same person_id in later loads.
    comment: Names and identity numbers are not loaded.
    completed: true
    fields:
      gender_concept_id: { from: GENDER, values: { M: 8507, F: 8532 }, else: 0 }
      year_of_birth: year(BIRTHDATE)
      month_of_birth: month(BIRTHDATE)
      day_of_birth: day(BIRTHDATE)
      birth_datetime: BIRTHDATE
      race_concept_id:
        from: RACE
        values: { white: 8527, black: 8516, asian: 8515, hawaiian: 8557, native: 8657, other: 0 }
        else: 0
      ethnicity_concept_id:
        from: ETHNICITY
        values: { hispanic: 38003563, nonhispanic: 38003564 }
        else: 0
      location_id:
        expression: concat_ws(' ', 'home', STATE, COUNTY, CITY, ZIP)
        references: location
      person_source_value: Id
      gender_source_value: GENDER
      race_source_value: RACE
      ethnicity_source_value: ETHNICITY

  - from: patients.csv
    to: death
    key: Id
    where: DEATHDATE is not null
    logic: One row for each patient who has died, with the cause if the death was certified.
    completed: true
    steps:
      - { join: death_certificates, as: certificate, kind: left, on: Id = certificate.PATIENT }
    fields:
      person_id: { from: Id, references: person }
      death_date: DEATHDATE
      death_type_concept_id: { constant: 32817, comment: EHR }
      cause_concept_id: { from: certificate.REASONCODE, vocabulary: SNOMED }
      cause_source_value: certificate.REASONCODE
      cause_source_concept_id: { from: certificate.REASONCODE, vocabulary: SNOMED, concept: source }

  - preset: observation_period
    from: encounters.csv
    person: PATIENT
    start: START
    end: STOP
    logic: A person is observed from the start of their first encounter to the end of their last.
    completed: true

  - from: plans
    to: payer_plan_period
    key: plan_key
    logic: One period for each plan. Time without insurance is a period too, with the payer NO_INSURANCE.
    completed: true
    steps:
      - { join: payers.csv, as: payer, kind: left, on: PAYER = payer.Id }
    fields:
      person_id: { from: PATIENT, references: person }
      payer_plan_period_start_date: since
      payer_plan_period_end_date: until
      payer_source_value: PAYER
      plan_source_value: payer.NAME

  # Visits

  - id: stays
    preset: visits
    from: encounters.csv
    where: ENCOUNTERCLASS = 'inpatient'
    key: Id
    person: PATIENT
    start: START
    end: STOP
    gap: 1
    logic: >-
      Inpatient encounters are one stay if each begins by the day after the one before it ends.
      The first gives the stay its provider and care site.
    completed: true
    fields:
      visit_concept_id: { constant: 9201, comment: Inpatient Visit }
      visit_type_concept_id: { constant: 32827, comment: EHR encounter record }
      provider_id: { from: PROVIDER, references: provider }
      care_site_id: { from: ORGANIZATION, references: care_site }
      visit_source_value: ENCOUNTERCLASS

  - id: other visits
    preset: visits
    from: encounters.csv
    where: ENCOUNTERCLASS <> 'inpatient' or ENCOUNTERCLASS is null
    key: Id
    person: PATIENT
    start: START
    end: STOP
    per: [ENCOUNTERCLASS, ORGANIZATION]
    logic: Other encounters are one visit if they share a day, a class and an organization.
    completed: true
    fields:
      visit_concept_id:
        from: ENCOUNTERCLASS
        values:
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
      visit_type_concept_id: { constant: 32827, comment: EHR encounter record }
      provider_id: { from: PROVIDER, references: provider }
      care_site_id: { from: ORGANIZATION, references: care_site }
      visit_source_value: ENCOUNTERCLASS

  - from: encounters.csv
    to: visit_detail
    key: Id
    logic: Every encounter is a detail of the visit that it was merged into.
    completed: true
    steps:
      - { window: { previous: lag(Id) }, per: PATIENT, order: [START, Id] }
    fields:
      person_id: { from: PATIENT, references: person }
      visit_detail_concept_id:
        from: ENCOUNTERCLASS
        values:
          inpatient: 9201
          ambulatory: 9202
          outpatient: 9202
          wellness: 9202
          emergency: 9203
          urgentcare: 8782
          home: 581476
          hospice: 8546
          snf: 8863
          virtual: 5083
        else: 0
      visit_detail_start_date: START
      visit_detail_start_datetime: START
      visit_detail_end_date:
        expression: coalesce(STOP, START)
        logic: An encounter that has not ended is given the day on which it began.
      visit_detail_end_datetime: STOP
      visit_detail_type_concept_id: { constant: 32827, comment: EHR encounter record }
      provider_id: { from: PROVIDER, references: provider }
      care_site_id: { from: ORGANIZATION, references: care_site }
      visit_detail_source_value: Id
      preceding_visit_detail_id: { from: previous, references: visit_detail }
      visit_occurrence_id: { from: Id, references: visit_occurrence }

  # Clinical events. The stem table sends each row to the table of its concept's domain, and a
  # row without a concept to the mapping's fallback. An event's provider is that of its encounter.

  - from: conditions.csv
    to: stem_table
    fallback: condition_occurrence
    logic: >-
      Synthea's conditions include findings such as employment and education, which the vocabulary
      sends to observation.
    completed: true
    steps:
      - { join: encounters.csv, as: encounter, kind: left, on: ENCOUNTER = encounter.Id }
    fields:
      person_id: { from: PATIENT, references: person }
      concept_id:
        from: CODE
        vocabulary: [SNOMED, ICD10CM]
        label: DESCRIPTION
        logic: No code is in both vocabularies, so SYSTEM, which older exports lack, is not needed.
      source_concept_id: { from: CODE, vocabulary: [SNOMED, ICD10CM], concept: source }
      source_value: CODE
      start_date: START
      start_datetime: START
      end_date: STOP
      end_datetime: STOP
      type_concept_id: { constant: 32827, comment: EHR encounter record }
      provider_id: { from: encounter.PROVIDER, references: provider }
      visit_occurrence_id: { from: ENCOUNTER, references: visit_occurrence }
      visit_detail_id: { from: ENCOUNTER, references: visit_detail }

  - from: prescriptions
    to: stem_table
    key: [ENCOUNTER, CODE, number]
    fallback: drug_exposure
    logic: One exposure per prescription, or one for each standard drug where its code has several.
    completed: true
    steps:
      - { join: encounters.csv, as: encounter, kind: left, on: ENCOUNTER = encounter.Id }
    fields:
      person_id: { from: PATIENT, references: person }
      concept_id: { from: CODE, vocabulary: RxNorm, label: DESCRIPTION }
      source_concept_id: { from: CODE, vocabulary: RxNorm, concept: source }
      source_value: CODE
      start_date: START
      start_datetime: START
      end_date:
        expression: coalesce(STOP, START)
        logic: The CDM requires an end, so a prescription that still runs ends on its first day.
      end_datetime: coalesce(STOP, START)
      verbatim_end_date: STOP
      days_supply:
        expression: case when STOP >= START then days_between(START, STOP) end
        logic: A few prescriptions stop before they start. They keep their dates, and get no supply.
      type_concept_id: { constant: 32838, comment: EHR prescription }
      provider_id: { from: encounter.PROVIDER, references: provider }
      visit_occurrence_id: { from: ENCOUNTER, references: visit_occurrence }
      visit_detail_id: { from: ENCOUNTER, references: visit_detail }

  - from: immunizations.csv
    to: stem_table
    fallback: drug_exposure
    logic: A vaccine is a drug exposure that ends on the day it is given.
    completed: true
    steps:
      - { join: encounters.csv, as: encounter, kind: left, on: ENCOUNTER = encounter.Id }
    fields:
      person_id: { from: PATIENT, references: person }
      concept_id: { from: CODE, vocabulary: CVX, label: DESCRIPTION }
      source_concept_id: { from: CODE, vocabulary: CVX, concept: source }
      source_value: CODE
      start_date: DATE
      start_datetime: DATE
      end_date: DATE
      end_datetime: DATE
      verbatim_end_date: DATE
      type_concept_id: { constant: 32827, comment: EHR encounter record }
      provider_id: { from: encounter.PROVIDER, references: provider }
      visit_occurrence_id: { from: ENCOUNTER, references: visit_occurrence }
      visit_detail_id: { from: ENCOUNTER, references: visit_detail }

  - from: procedures.csv
    to: stem_table
    fallback: procedure_occurrence
    logic: The vocabulary sends screenings and assessments to measurement.
    completed: true
    steps:
      - { join: encounters.csv, as: encounter, kind: left, on: ENCOUNTER = encounter.Id }
    fields:
      person_id: { from: PATIENT, references: person }
      concept_id: { from: CODE, vocabulary: [SNOMED, HCPCS], label: DESCRIPTION }
      source_concept_id: { from: CODE, vocabulary: [SNOMED, HCPCS], concept: source }
      source_value: CODE
      start_date: START
      start_datetime: START
      end_date: STOP
      end_datetime: STOP
      type_concept_id: { constant: 32827, comment: EHR encounter record }
      provider_id: { from: encounter.PROVIDER, references: provider }
      visit_occurrence_id: { from: ENCOUNTER, references: visit_occurrence }
      visit_detail_id: { from: ENCOUNTER, references: visit_detail }

  - from: devices.csv
    to: stem_table
    fallback: device_exposure
    logic: One exposure for each device that a patient was given.
    completed: true
    steps:
      - { join: encounters.csv, as: encounter, kind: left, on: ENCOUNTER = encounter.Id }
    fields:
      person_id: { from: PATIENT, references: person }
      concept_id: { from: CODE, vocabulary: SNOMED, label: DESCRIPTION }
      source_concept_id: { from: CODE, vocabulary: SNOMED, concept: source }
      source_value: CODE
      start_date: START
      start_datetime: START
      end_date: STOP
      end_datetime: STOP
      unique_device_id: UDI
      type_concept_id: { constant: 32827, comment: EHR encounter record }
      provider_id: { from: encounter.PROVIDER, references: provider }
      visit_occurrence_id: { from: ENCOUNTER, references: visit_occurrence }
      visit_detail_id: { from: ENCOUNTER, references: visit_detail }

  - from: observations.csv
    to: stem_table
    fallback: observation
    logic: >-
      Laboratory results and vital signs become measurements, and most survey answers observations.
      The yearly quality-of-life scores have no code in LOINC and no encounter.
    completed: true
    steps:
      - { join: encounters.csv, as: encounter, kind: left, on: ENCOUNTER = encounter.Id }
    fields:
      person_id: { from: PATIENT, references: person }
      concept_id: { from: CODE, vocabulary: [LOINC, SNOMED], label: DESCRIPTION }
      source_concept_id: { from: CODE, vocabulary: [LOINC, SNOMED], concept: source }
      source_value: CODE
      start_date: DATE
      start_datetime: DATE
      value_as_number: case when TYPE = 'numeric' then try_cast(VALUE as number) end
      value_as_string: case when TYPE <> 'numeric' then left(VALUE, 60) end
      value_source_value: left(VALUE, 50)
      unit_concept_id: { from: UNITS, vocabulary: UCUM }
      unit_source_value: UNITS
      type_concept_id: { constant: 32827, comment: EHR encounter record }
      provider_id: { from: encounter.PROVIDER, references: provider }
      visit_occurrence_id: { from: ENCOUNTER, references: visit_occurrence }
      visit_detail_id: { from: ENCOUNTER, references: visit_detail }

  - from: allergies.csv
    to: observation
    logic: >-
      Allergies do not go through the stem table, which would turn an allergy to aspirin into an
      exposure to aspirin. An allergy to a drug gets concept 0, with the drug as its source concept.
    completed: true
    steps:
      - { join: encounters.csv, as: encounter, kind: left, on: ENCOUNTER = encounter.Id }
    fields:
      person_id: { from: PATIENT, references: person }
      observation_concept_id: { from: CODE, vocabulary: SNOMED, label: DESCRIPTION }
      observation_source_concept_id: { from: CODE, vocabulary: [SNOMED, RxNorm], concept: source }
      observation_source_value: CODE
      observation_date: START
      observation_datetime: START
      observation_type_concept_id: { constant: 32827, comment: EHR encounter record }
      provider_id: { from: encounter.PROVIDER, references: provider }
      visit_occurrence_id: { from: ENCOUNTER, references: visit_occurrence }
      visit_detail_id: { from: ENCOUNTER, references: visit_detail }

  # Costs

  - from: encounters.csv
    to: cost
    key: Id
    logic: The claim for each encounter is a cost of its visit, so a merged visit has several.
    completed: true
    steps:
      - join: plans
        as: plan
        kind: left
        on: PATIENT = plan.PATIENT and PAYER = plan.PAYER and START between plan.since and plan.until
        expect: many-to-many
      - pick: last
        per: Id
        order: plan.since
        reason: a later plan covers it too
        logic: One plan ends in the instant in which the next begins.
    fields:
      cost_event_id: { from: Id, references: visit_occurrence }
      cost_domain_id: { constant: Visit }
      cost_type_concept_id: { constant: 32814, comment: Cost record }
      currency_concept_id: { constant: 44818668, comment: United States dollar }
      total_charge: TOTAL_CLAIM_COST
      paid_by_payer: PAYER_COVERAGE
      paid_by_patient: round(TOTAL_CLAIM_COST - PAYER_COVERAGE, 2)
      payer_plan_period_id: { from: plan.plan_key, references: payer_plan_period }

  - from: prescriptions
    to: cost
    key: [ENCOUNTER, CODE, number]
    logic: What a prescription cost over all its dispenses.
    completed: true
    fields:
      cost_event_id:
        from: [ENCOUNTER, CODE, number]
        references: drug_exposure
        missing: filter
        logic: A prescription that the vocabulary sends to another table gets no cost.
      cost_domain_id: { constant: Drug }
      cost_type_concept_id: { constant: 32814, comment: Cost record }
      currency_concept_id: { constant: 44818668, comment: United States dollar }
      total_charge: TOTALCOST

  # Derived from what was loaded

  - preset: condition_era
    logic: Occurrences of one condition are one era while at most 30 days lie between them.
    completed: true

  - preset: drug_era
    logic: Exposures to one ingredient are one era while at most 30 days lie between them.
    completed: true

  - from: encounters.csv
    to: cdm_source
    logic: One row that describes this load. The export is as recent as its latest encounter.
    completed: true
    steps:
      - { group: [], aggregates: { latest: max(START) } }
      - { join: vocabulary.vocabulary, as: release, kind: left, on: release.vocabulary_id = 'None' }
    fields:
      cdm_source_name: { constant: Synthea synthetic patients }
      cdm_source_abbreviation: { constant: Synthea }
      cdm_holder: $holder
      source_documentation_reference: { constant: https://github.com/synthetichealth/synthea }
      source_release_date: latest
      cdm_release_date: $released
      cdm_version: { constant: "5.4" }
      cdm_version_concept_id: { constant: 756265, comment: OMOP CDM Version 5.4.0 }
      vocabulary_version: left(coalesce(release.vocabulary_version, 'unknown'), 20)

source:
  - name: allergies.csv
    fields:
      - { name: START, type: DATE, format: YYYY-MM-DD }
      - { name: STOP, type: EMPTY }
      - { name: PATIENT, type: VARCHAR }
      - { name: ENCOUNTER, type: VARCHAR }
      - { name: CODE, type: VARCHAR }
      - { name: SYSTEM, type: VARCHAR }
      - { name: DESCRIPTION, type: VARCHAR }
      - { name: TYPE, type: VARCHAR }
      - { name: CATEGORY, type: VARCHAR }
      - { name: REACTION1, type: INT }
      - { name: DESCRIPTION1, type: VARCHAR }
      - { name: SEVERITY1, type: VARCHAR }
      - { name: REACTION2, type: INT }
      - { name: DESCRIPTION2, type: VARCHAR }
      - { name: SEVERITY2, type: VARCHAR }

  - name: careplans.csv
    comment: Not loaded. A plan says what was intended, not what was done.
    fields:
      - { name: Id, type: VARCHAR }
      - { name: START, type: DATE, format: YYYY-MM-DD }
      - { name: STOP, type: DATE, format: YYYY-MM-DD }
      - { name: PATIENT, type: VARCHAR }
      - { name: ENCOUNTER, type: VARCHAR }
      - { name: CODE, type: VARCHAR }
      - { name: DESCRIPTION, type: VARCHAR }
      - { name: REASONCODE, type: VARCHAR }
      - { name: REASONDESCRIPTION, type: VARCHAR }

  - name: claims.csv
    optional: true
    comment: Not loaded. Costs come from the encounters and medications.
    fields:
      - { name: Id, type: VARCHAR }
      - { name: PATIENTID, type: VARCHAR }
      - { name: PROVIDERID, type: VARCHAR }
      - { name: PRIMARYPATIENTINSURANCEID, type: VARCHAR }
      - { name: SECONDARYPATIENTINSURANCEID, type: VARCHAR }
      - { name: DEPARTMENTID, type: INT }
      - { name: PATIENTDEPARTMENTID, type: INT }
      - { name: DIAGNOSIS1, type: INT }
      - { name: DIAGNOSIS2, type: INT }
      - { name: DIAGNOSIS3, type: INT }
      - { name: DIAGNOSIS4, type: INT }
      - { name: DIAGNOSIS5, type: INT }
      - { name: DIAGNOSIS6, type: EMPTY }
      - { name: DIAGNOSIS7, type: EMPTY }
      - { name: DIAGNOSIS8, type: EMPTY }
      - { name: REFERRINGPROVIDERID, type: EMPTY }
      - { name: APPOINTMENTID, type: VARCHAR }
      - { name: CURRENTILLNESSDATE, type: DATETIME, format: YYYY-MM-DDTHH:MI:SS }
      - { name: SERVICEDATE, type: DATETIME, format: YYYY-MM-DDTHH:MI:SS }
      - { name: SUPERVISINGPROVIDERID, type: VARCHAR }
      - { name: STATUS1, type: VARCHAR }
      - { name: STATUS2, type: VARCHAR }
      - { name: STATUSP, type: VARCHAR }
      - { name: OUTSTANDING1, type: REAL }
      - { name: OUTSTANDING2, type: INT }
      - { name: OUTSTANDINGP, type: REAL }
      - { name: LASTBILLEDDATE1, type: DATETIME, format: YYYY-MM-DDTHH:MI:SS }
      - { name: LASTBILLEDDATE2, type: DATETIME, format: YYYY-MM-DDTHH:MI:SS }
      - { name: LASTBILLEDDATEP, type: DATETIME, format: YYYY-MM-DDTHH:MI:SS }
      - { name: HEALTHCARECLAIMTYPEID1, type: INT }
      - { name: HEALTHCARECLAIMTYPEID2, type: INT }

  - name: claims_transactions.csv
    optional: true
    comment: Not loaded. Costs come from the encounters and medications.
    fields:
      - { name: ID, type: VARCHAR }
      - { name: CLAIMID, type: VARCHAR }
      - { name: CHARGEID, type: INT }
      - { name: PATIENTID, type: VARCHAR }
      - { name: TYPE, type: VARCHAR }
      - { name: AMOUNT, type: REAL }
      - { name: METHOD, type: VARCHAR }
      - { name: FROMDATE, type: DATETIME, format: YYYY-MM-DDTHH:MI:SS }
      - { name: TODATE, type: DATETIME, format: YYYY-MM-DDTHH:MI:SS }
      - { name: PLACEOFSERVICE, type: VARCHAR }
      - { name: PROCEDURECODE, type: VARCHAR }
      - { name: MODIFIER1, type: EMPTY }
      - { name: MODIFIER2, type: EMPTY }
      - { name: DIAGNOSISREF1, type: INT }
      - { name: DIAGNOSISREF2, type: INT }
      - { name: DIAGNOSISREF3, type: INT }
      - { name: DIAGNOSISREF4, type: INT }
      - { name: UNITS, type: INT }
      - { name: DEPARTMENTID, type: INT }
      - { name: NOTES, type: VARCHAR }
      - { name: UNITAMOUNT, type: REAL }
      - { name: TRANSFEROUTID, type: INT }
      - { name: TRANSFERTYPE, type: VARCHAR }
      - { name: PAYMENTS, type: REAL }
      - { name: ADJUSTMENTS, type: EMPTY }
      - { name: TRANSFERS, type: REAL }
      - { name: OUTSTANDING, type: REAL }
      - { name: APPOINTMENTID, type: VARCHAR }
      - { name: LINENOTE, type: EMPTY }
      - { name: PATIENTINSURANCEID, type: VARCHAR }
      - { name: FEESCHEDULEID, type: INT }
      - { name: PROVIDERID, type: VARCHAR }
      - { name: SUPERVISINGPROVIDERID, type: VARCHAR }

  - name: conditions.csv
    fields:
      - { name: START, type: DATE, format: YYYY-MM-DD }
      - { name: STOP, type: DATE, format: YYYY-MM-DD }
      - { name: PATIENT, type: VARCHAR }
      - { name: ENCOUNTER, type: VARCHAR }
      - { name: SYSTEM, type: VARCHAR, optional: true }
      - { name: CODE, type: VARCHAR }
      - { name: DESCRIPTION, type: VARCHAR }

  - name: devices.csv
    fields:
      - { name: START, type: DATETIME, format: YYYY-MM-DDTHH:MI:SS }
      - { name: STOP, type: DATETIME, format: YYYY-MM-DDTHH:MI:SS }
      - { name: PATIENT, type: VARCHAR }
      - { name: ENCOUNTER, type: VARCHAR }
      - { name: CODE, type: VARCHAR }
      - { name: DESCRIPTION, type: VARCHAR }
      - { name: UDI, type: VARCHAR }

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
      - { name: CODE, type: VARCHAR }
      - { name: DESCRIPTION, type: VARCHAR }
      - { name: BASE_ENCOUNTER_COST, type: REAL }
      - { name: TOTAL_CLAIM_COST, type: REAL }
      - { name: PAYER_COVERAGE, type: REAL }
      - { name: REASONCODE, type: VARCHAR }
      - { name: REASONDESCRIPTION, type: VARCHAR }

  - name: imaging_studies.csv
    comment: Not loaded. The procedure behind each study is in procedures.csv.
    fields:
      - { name: Id, type: VARCHAR }
      - { name: DATE, type: DATETIME, format: YYYY-MM-DDTHH:MI:SS }
      - { name: PATIENT, type: VARCHAR }
      - { name: ENCOUNTER, type: VARCHAR }
      - { name: SERIES_UID, type: VARCHAR }
      - { name: BODYSITE_CODE, type: VARCHAR }
      - { name: BODYSITE_DESCRIPTION, type: VARCHAR }
      - { name: MODALITY_CODE, type: VARCHAR }
      - { name: MODALITY_DESCRIPTION, type: VARCHAR }
      - { name: INSTANCE_UID, type: VARCHAR }
      - { name: SOP_CODE, type: VARCHAR }
      - { name: SOP_DESCRIPTION, type: VARCHAR }
      - { name: PROCEDURE_CODE, type: VARCHAR }

  - name: immunizations.csv
    fields:
      - { name: DATE, type: DATETIME, format: YYYY-MM-DDTHH:MI:SS }
      - { name: PATIENT, type: VARCHAR }
      - { name: ENCOUNTER, type: VARCHAR }
      - { name: CODE, type: VARCHAR }
      - { name: DESCRIPTION, type: VARCHAR }
      - { name: BASE_COST, type: REAL }

  - name: medications.csv
    fields:
      - { name: START, type: DATETIME, format: YYYY-MM-DDTHH:MI:SS }
      - { name: STOP, type: DATETIME, format: YYYY-MM-DDTHH:MI:SS }
      - { name: PATIENT, type: VARCHAR }
      - { name: PAYER, type: VARCHAR }
      - { name: ENCOUNTER, type: VARCHAR }
      - { name: CODE, type: VARCHAR }
      - { name: DESCRIPTION, type: VARCHAR }
      - { name: BASE_COST, type: REAL }
      - { name: PAYER_COVERAGE, type: REAL }
      - { name: DISPENSES, type: INT }
      - { name: TOTALCOST, type: REAL }
      - { name: REASONCODE, type: VARCHAR }
      - { name: REASONDESCRIPTION, type: VARCHAR }

  - name: observations.csv
    optional: true
    fields:
      - { name: DATE, type: DATETIME, format: YYYY-MM-DDTHH:MI:SS }
      - { name: PATIENT, type: VARCHAR }
      - { name: ENCOUNTER, type: VARCHAR }
      - { name: CATEGORY, type: VARCHAR }
      - { name: CODE, type: VARCHAR }
      - { name: DESCRIPTION, type: VARCHAR }
      - { name: VALUE, type: VARCHAR }
      - { name: UNITS, type: VARCHAR }
      - { name: TYPE, type: VARCHAR }

  - name: organizations.csv
    fields:
      - { name: Id, type: VARCHAR }
      - { name: NAME, type: VARCHAR }
      - { name: ADDRESS, type: VARCHAR }
      - { name: CITY, type: VARCHAR }
      - { name: STATE, type: VARCHAR }
      - { name: ZIP, type: VARCHAR }
      - { name: LAT, type: REAL }
      - { name: LON, type: REAL }
      - { name: PHONE, type: VARCHAR }
      - { name: REVENUE, type: REAL }
      - { name: UTILIZATION, type: INT }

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
      - { name: MIDDLE, type: VARCHAR, optional: true }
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
      - { name: FIPS, type: INT, optional: true }
      - { name: ZIP, type: VARCHAR }
      - { name: LAT, type: REAL }
      - { name: LON, type: REAL }
      - { name: HEALTHCARE_EXPENSES, type: REAL }
      - { name: HEALTHCARE_COVERAGE, type: REAL }
      - { name: INCOME, type: INT, optional: true }

  - name: payer_transitions.csv
    fields:
      - { name: PATIENT, type: VARCHAR }
      - { name: MEMBERID, type: VARCHAR }
      - { name: START_DATE, type: DATETIME, format: YYYY-MM-DDTHH:MI:SS, optional: true }
      - { name: END_DATE, type: DATETIME, format: YYYY-MM-DDTHH:MI:SS, optional: true }
      - { name: PAYER, type: VARCHAR }
      - { name: SECONDARY_PAYER, type: VARCHAR }
      - { name: PLAN_OWNERSHIP, type: VARCHAR, optional: true }
      - { name: OWNER_NAME, type: VARCHAR, optional: true }
      - { name: START_YEAR, type: DATETIME, format: YYYY-MM-DDTHH:MI:SS, optional: true }
      - { name: END_YEAR, type: DATETIME, format: YYYY-MM-DDTHH:MI:SS, optional: true }
      - { name: OWNERSHIP, type: VARCHAR, optional: true }
      - { name: OWNERNAME, type: VARCHAR, optional: true }

  - name: payers.csv
    fields:
      - { name: Id, type: VARCHAR }
      - { name: NAME, type: VARCHAR }
      - { name: OWNERSHIP, type: VARCHAR, optional: true }
      - { name: ADDRESS, type: VARCHAR }
      - { name: CITY, type: VARCHAR }
      - { name: STATE_HEADQUARTERED, type: VARCHAR }
      - { name: ZIP, type: VARCHAR }
      - { name: PHONE, type: VARCHAR }
      - { name: AMOUNT_COVERED, type: REAL }
      - { name: AMOUNT_UNCOVERED, type: REAL }
      - { name: REVENUE, type: REAL }
      - { name: COVERED_ENCOUNTERS, type: INT }
      - { name: UNCOVERED_ENCOUNTERS, type: INT }
      - { name: COVERED_MEDICATIONS, type: INT }
      - { name: UNCOVERED_MEDICATIONS, type: INT }
      - { name: COVERED_PROCEDURES, type: INT }
      - { name: UNCOVERED_PROCEDURES, type: INT }
      - { name: COVERED_IMMUNIZATIONS, type: INT }
      - { name: UNCOVERED_IMMUNIZATIONS, type: INT }
      - { name: UNIQUE_CUSTOMERS, type: INT }
      - { name: QOLS_AVG, type: REAL }
      - { name: MEMBER_MONTHS, type: INT }

  - name: procedures.csv
    optional: true
    fields:
      - { name: START, type: DATETIME, format: YYYY-MM-DDTHH:MI:SS }
      - { name: STOP, type: DATETIME, format: YYYY-MM-DDTHH:MI:SS }
      - { name: PATIENT, type: VARCHAR }
      - { name: ENCOUNTER, type: VARCHAR }
      - { name: CODE, type: VARCHAR }
      - { name: DESCRIPTION, type: VARCHAR }
      - { name: BASE_COST, type: REAL }
      - { name: REASONCODE, type: VARCHAR }
      - { name: REASONDESCRIPTION, type: VARCHAR }

  - name: providers.csv
    fields:
      - { name: Id, type: VARCHAR }
      - { name: ORGANIZATION, type: VARCHAR }
      - { name: NAME, type: VARCHAR }
      - { name: GENDER, type: VARCHAR }
      - { name: SPECIALITY, type: VARCHAR }
      - { name: ADDRESS, type: VARCHAR }
      - { name: CITY, type: VARCHAR }
      - { name: STATE, type: VARCHAR }
      - { name: ZIP, type: VARCHAR }
      - { name: LAT, type: REAL }
      - { name: LON, type: REAL }
      - { name: ENCOUNTERS, type: INT, optional: true }
      - { name: PROCEDURES, type: INT, optional: true }
      - { name: UTILIZATION, type: INT, optional: true }

  - name: supplies.csv
    comment: Not loaded. These are consumables, such as test strips.
    fields:
      - { name: DATE, type: DATE, format: YYYY-MM-DD }
      - { name: PATIENT, type: VARCHAR }
      - { name: ENCOUNTER, type: VARCHAR }
      - { name: CODE, type: VARCHAR }
      - { name: DESCRIPTION, type: VARCHAR }
      - { name: QUANTITY, type: INT }
