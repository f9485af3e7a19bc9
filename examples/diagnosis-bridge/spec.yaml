version: 1
title: Events by diagnosis

target:
  name: diagnosis bridge
  tables:
    - name: dim_patient
      kind: dimension
      description: A row for each city that a patient has lived in.
      fields:
        - { name: patient_wk, type: integer }
        - { name: patient_nk, type: text }
        - { name: city, type: text, history: 2 }
        - { name: effective_from, type: date, role: effective }
        - { name: effective_to, type: date, role: end }
        - { name: is_current, type: boolean, role: current }
        - { name: is_inferred, type: boolean, role: inferred }

    - name: dim_event
      kind: dimension
      description: A kind of event, such as a consultation.
      fields:
        - { name: event_wk, type: integer }
        - { name: event_nk, type: text }
        - { name: name, type: text }
        - { name: is_inferred, type: boolean, role: inferred }

    - name: dim_diagnosis
      kind: dimension
      fields:
        - { name: diagnosis_wk, type: integer }
        - { name: code_nk, type: text }
        - { name: name, type: text }
        - { name: is_inferred, type: boolean, role: inferred }

    - name: dim_diagnosis_group
      kind: group
      description: A row for each distinct set of diagnoses.
      fields:
        - { name: diagnosis_group_wk, type: integer }
        - { name: member_count, type: integer, role: member count }

    - name: bridge_diagnosis_group
      kind: bridge
      description: The diagnoses of each group, with weights that add up to 1.
      fields:
        - { name: diagnosis_group_wk, type: integer, references: dim_diagnosis_group }
        - { name: diagnosis_wk, type: integer, references: dim_diagnosis }
        - { name: weight, type: "decimal(16,15)", role: weight }

    - name: dim_date
      kind: calendar
      calendar: { grain: day, from: 2015-01-01, to: 2030-12-31 }
      hierarchies: { calendar: [year, quarter, month, date] }
      fields:
        - { name: date_wk, type: integer }
        - { name: date, type: date }
        - { name: year, type: integer }
        - { name: quarter, type: integer }
        - { name: month, type: integer }
        - { name: weekday_name, type: varchar(20) }

    - name: fact_event
      kind: fact
      description: A row for each event of a patient.
      grain: id_nk
      time: event_date
      fields:
        - { name: id_nk, type: text }
        - { name: event_date, type: date }
        - { name: date_wk, type: integer, references: dim_date }
        - { name: patient_wk, type: integer, references: dim_patient }
        - { name: event_wk, type: integer, references: dim_event }
        - { name: diagnosis_group_wk, type: integer, references: dim_diagnosis_group }
        - { name: duration, type: bigint, measure: sum }

mappings:
  - from: patient.csv
    to: dim_patient
    key: patient_id
    incremental: { by: keys }
    logic: A patient may have several rows. Each change of city starts a version on its date.
    fields:
      city: city
      effective_from: changed_at

  - from: event.csv
    to: dim_event
    key: event_id
    incremental: { by: keys }
    fields:
      name: name

  - from: diagnosis.csv
    to: dim_diagnosis
    key: code
    incremental: { by: keys }
    fields:
      name: name

  - from: patient_diagnosis.csv
    to: bridge_diagnosis_group
    key: patient_id
    logic: Patients with the same diagnoses share a group.
    fields:
      diagnosis_wk: { from: code, references: dim_diagnosis }

  - from: patient_event.csv
    to: fact_event
    key: id
    incremental: { by: keys }
    logic: An event that a later file lacks stays, so a file may hold only the new events.
    fields:
      event_date: event_date
      date_wk: { from: event_date, references: dim_date }
      patient_wk: { from: patient_id, references: dim_patient }
      event_wk: { from: event_id, references: dim_event }
      diagnosis_group_wk: { from: patient_id, references: dim_diagnosis_group }
      duration: duration

source:
  - name: patient.csv
    fields:
      - { name: patient_id, type: VARCHAR }
      - { name: city, type: VARCHAR }
      - { name: changed_at, type: DATE }
  - name: event.csv
    fields:
      - { name: event_id, type: VARCHAR }
      - { name: name, type: VARCHAR }
  - name: diagnosis.csv
    fields:
      - { name: code, type: VARCHAR }
      - { name: name, type: VARCHAR }
  - name: patient_diagnosis.csv
    fields:
      - { name: patient_id, type: VARCHAR }
      - { name: code, type: VARCHAR }
  - name: patient_event.csv
    fields:
      - { name: id, type: VARCHAR }
      - { name: patient_id, type: VARCHAR }
      - { name: event_id, type: VARCHAR }
      - { name: event_date, type: DATE }
      - { name: duration, type: INT }
