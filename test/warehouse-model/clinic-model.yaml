# A warehouse with every kind of table.
name: clinic
tables:
  - name: dim_district
    kind: dimension
    fields:
      - { name: district_wk, type: integer }
      - { name: district_nk, type: varchar(50) }
  - name: dim_patient
    kind: dimension
    hierarchies: { place: [region, city] }
    fields:
      - { name: patient_wk, type: integer }
      - { name: patient_nk, type: varchar(50) }
      - { name: region, type: varchar(100) }
      - { name: city, type: varchar(100), history: 2 } # People move.
      - { name: phone, type: varchar(20), history: 3, previous: previous_phone }
      - { name: previous_phone, type: varchar(20) }
      - { name: district_wk, type: integer, references: dim_district }
      - { name: effective_from, type: datetime, role: effective }
      - { name: effective_to, type: datetime, role: end }
      - { name: is_current, type: boolean, role: current }
  - name: dim_date
    kind: calendar
    calendar: { grain: day, from: 2020-01-01, to: 2020-12-31 }
    fields:
      - { name: date_wk, type: integer }
      - { name: date, type: date }
      - { name: year, type: integer }
  - name: dim_age_band
    kind: band
    fields:
      - { name: band_wk, type: integer }
      - { name: label, type: varchar(20) }
      - { name: low, type: integer, role: low }
      - { name: high, type: integer, role: high }
  - name: dim_profile
    kind: minidimension
    fields:
      - { name: profile_wk, type: integer }
      - { name: smoker, type: varchar(20) }
  - name: dim_diagnosis
    kind: dimension
    fields:
      - { name: diagnosis_wk, type: integer }
      - { name: code_nk, type: varchar(20) }
  - name: dim_diagnosis_group
    kind: group
    fields:
      - { name: diagnosis_group_wk, type: integer }
      - { name: member_count, type: integer, role: member count }
  - name: bridge_diagnosis
    kind: bridge
    fields:
      - { name: diagnosis_group_wk, type: integer, references: dim_diagnosis_group }
      - { name: diagnosis_wk, type: integer, references: dim_diagnosis }
      - { name: weight, type: float, role: weight }
  - name: fact_event
    kind: fact
    grain: event_nk
    time: event_date
    partition: event_date
    fields:
      - { name: event_nk, type: varchar(50) }
      - { name: event_date, type: date }
      - { name: patient_wk, type: integer, references: dim_patient }
      - { name: date_wk, type: integer, references: dim_date, view: dim_event_date }
      - { name: diagnosis_group_wk, type: integer, references: dim_diagnosis_group }
      - { name: band_wk, type: integer, references: dim_age_band }
      - { name: profile_wk, type: integer, references: dim_profile }
      - { name: duration, type: integer, measure: sum }
  - name: fact_order
    kind: fact
    type: accumulating
    grain: order_nk
    time: ordered_on
    fields:
      - { name: order_nk, type: varchar(50) }
      - { name: patient_wk, type: integer, references: dim_patient }
      - { name: ordered_on, type: date }
      - { name: resulted_on, type: date }
      - { name: ordered_wk, type: integer, references: dim_date, view: dim_order_date }
      - { name: resulted_wk, type: integer, references: dim_date, view: dim_result_date }
      - { name: days_to_result, type: integer, lag: [ordered_on, resulted_on] }
  - name: agg_event_year
    kind: aggregate
    of: fact_event
    fields:
      - { name: year, type: integer, of: date_wk.year }
      - { name: total, type: bigint, measure: sum, of: duration }
  - name: cohort_long
    kind: cohort
    of: fact_event
    where: duration > 60
    fields:
      - { name: patient_nk, type: varchar(50), of: patient_wk.patient_nk }
