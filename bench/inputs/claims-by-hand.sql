-- The large table of claims-spec.yaml, with no check, ledger or key map.
copy (
  select
    row_number() over (order by claim_id), person_id, 0, service_date::date, null, null,
    submitted_at::timestamp,
    case claim_type
      when 'professional' then 32873 when 'outpatient' then 32859
      when 'pharmacy' then 32869 when 'inpatient' then 32853 else 32810
    end,
    null, quantity::integer, null, null, null, procedure_code, null, place_of_service
  from read_csv(getvariable('source') || '/claims.csv', all_varchar = true)
  join (
    select patient_id, row_number() over (order by patient_id) as person_id
    from read_csv(getvariable('source') || '/patients.csv', all_varchar = true)
  ) using (patient_id)
  where status <> 'reversed'
) to (getvariable('output') || '/procedure_occurrence.csv');
