/**
 * For each CDM table, the names that one field has had, oldest first. The versions are not a line:
 * 6.0 branched from 5.3, so a rename applies in either direction.
 */
export const CDM_RENAMES: Readonly<Record<string, readonly (readonly string[])[]>> = {
  person: [['time_of_birth', 'birth_datetime']],
  visit_occurrence: [
    ['place_of_service_concept_id', 'visit_concept_id'],
    ['place_of_service_source_value', 'visit_source_value'],
    ['visit_start_time', 'visit_start_datetime'],
    ['visit_end_time', 'visit_end_datetime'],
    ['admitting_source_concept_id', 'admitted_from_concept_id'],
    ['admitting_source_value', 'admitted_from_source_value'],
    ['discharge_to_concept_id', 'discharged_to_concept_id'],
    ['discharge_to_source_value', 'discharged_to_source_value'],
  ],
  visit_detail: [
    ['visit_concept_id', 'visit_detail_concept_id'],
    ['visit_start_date', 'visit_detail_start_date'],
    ['visit_start_datetime', 'visit_detail_start_datetime'],
    ['visit_end_date', 'visit_detail_end_date'],
    ['visit_end_datetime', 'visit_detail_end_datetime'],
    ['visit_type_concept_id', 'visit_detail_type_concept_id'],
    ['visit_source_value', 'visit_detail_source_value'],
    ['visit_source_concept_id', 'visit_detail_source_concept_id'],
    ['admitting_source_concept_id', 'admitted_from_concept_id'],
    ['admitting_source_value', 'admitted_from_source_value'],
    ['discharge_to_concept_id', 'discharged_to_concept_id'],
    ['discharge_to_source_value', 'discharged_to_source_value'],
    ['visit_detail_parent_id', 'parent_visit_detail_id'],
  ],
  condition_occurrence: [['associated_provider_id', 'provider_id']],
  drug_exposure: [['prescribing_provider_id', 'provider_id']],
  procedure_occurrence: [
    ['associated_provider_id', 'provider_id'],
    ['qualifier_source_value', 'modifier_source_value'],
  ],
  measurement: [['measurement_time', 'measurement_datetime']],
  observation: [
    ['associated_provider_id', 'provider_id'],
    ['observation_time', 'observation_datetime'],
  ],
  death: [
    ['cause_of_death_concept_id', 'cause_concept_id'],
    ['cause_of_death_source_value', 'cause_source_value'],
  ],
  note: [['note_time', 'note_datetime']],
  note_nlp: [['nlp_date_time', 'nlp_datetime']],
  specimen: [['specimen_time', 'specimen_datetime']],
  condition_era: [
    ['condition_era_start_date', 'condition_era_start_datetime'],
    ['condition_era_end_date', 'condition_era_end_datetime'],
  ],
  drug_era: [
    ['drug_era_start_date', 'drug_era_start_datetime'],
    ['drug_era_end_date', 'drug_era_end_datetime'],
  ],
  dose_era: [
    ['dose_era_start_date', 'dose_era_start_datetime'],
    ['dose_era_end_date', 'dose_era_end_datetime'],
  ],
  cohort: [['cohort_concept_id', 'cohort_definition_id']],
  cohort_definition: [['cohort_instantiation_date', 'cohort_initiation_date']],
  stem_table: [['start_time', 'start_datetime']],
};

/** The same for all the names that a field of this table has had. */
export function firstCdmName(table: string, field: string): string {
  const renames = Object.hasOwn(CDM_RENAMES, table) ? CDM_RENAMES[table] : undefined;
  return renames?.find((names) => names.includes(field))?.[0] ?? field;
}
