// Usage: node bench/load-baseline.js copy|by-hand FOLDER OUTPUT_FILE
import { DuckDBConnection } from '@duckdb/node-api';

const CLAIMS = `read_csv(getvariable('folder') || '/claims.csv', all_varchar = true)`;
const PATIENTS = `read_csv(getvariable('folder') || '/patients.csv', all_varchar = true)`;

/** @type {Record<string, string>} */
const QUERIES = {
  copy: `from ${CLAIMS}`,
  // The large table of inputs/claims-spec.yaml, with no check, ledger or key map.
  'by-hand': `
    select
      row_number() over (order by claim_id), person_id, 0, service_date::date, null, null,
      submitted_at::timestamp,
      case claim_type
        when 'professional' then 32873 when 'outpatient' then 32859
        when 'pharmacy' then 32869 when 'inpatient' then 32853 else 32810
      end,
      null, quantity::integer, null, null, null, procedure_code, null, place_of_service
    from ${CLAIMS}
    join (select patient_id, row_number() over (order by patient_id) as person_id from ${PATIENTS})
      using (patient_id)
    where status <> 'reversed'`,
};

const [name = '', folder = '', output = ''] = process.argv.slice(2);
const query = QUERIES[name];
if (!query) throw new Error(`The baseline is copy or by-hand, not "${name}".`);

const connection = await DuckDBConnection.create();
await connection.run(`set variable folder = $folder`, { folder });
await connection.run(`copy (${query}) to $output`, { output });
