# The claims file as people and their conditions: two keys, a reference, a filter and two value maps.
version: 1
target: cdm-5.4
mappings:
  - from: patients.csv
    to: person
    key: patient_id
    fields:
      gender_concept_id: { from: sex, values: { M: 8507, F: 8532 }, else: 0 }
      year_of_birth: 1970
      race_concept_id: 0
      ethnicity_concept_id: 0
      person_source_value: patient_id
  - from: claims.csv
    to: procedure_occurrence
    key: claim_id
    where: status <> 'reversed'
    fields:
      person_id: { from: patient_id, references: person }
      procedure_concept_id: 0
      procedure_date: service_date
      procedure_end_datetime: submitted_at
      procedure_type_concept_id:
        from: claim_type
        values: { professional: 32873, outpatient: 32859, pharmacy: 32869, inpatient: 32853 }
        else: 32810
      quantity: quantity
      procedure_source_value: procedure_code
      modifier_source_value: place_of_service
