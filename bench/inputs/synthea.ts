import { join } from 'node:path';
import { sum } from 'es-toolkit/math';
import { quoteLiteral } from '../../engines/dialects/quote.ts';
import { withDuckDb } from '../../engines/duckdb/duckdb.ts';
import { codeSql } from './athena.ts';

export const SYNTHEA_ROWS = 10_000_000;

/** The rows of each file for one patient: 400 in all. */
const PER_PATIENT = {
  patients: 1,
  encounters: 50,
  conditions: 25,
  medications: 40,
  procedures: 70,
  immunizations: 9,
  observations: 205,
};

// A row's patient, encounter and time follow from its number, so the files agree without a join.
const MACROS = `
  create macro pick(i, salt, n) as (hash(i, salt) % n::ubigint)::bigint;
  create macro uuid_of(kind, i) as md5(kind || i)::uuid;
  create macro time_of(encounter) as timestamp '2000-01-01'
    + to_days((encounter % ${PER_PATIENT.encounters} * 160 + pick(encounter, 'day', 150))::integer)
    + to_seconds(pick(encounter, 'second', 86400));
  create macro iso(moment) as strftime(moment, '%Y-%m-%dT%H:%M:%SZ');
  create macro money(i, salt) as (pick(i, salt, 200000) / 100)::decimal(9, 2);
  -- A few codes are common, and many are rare.
  create macro code_of(i, first, n) as ${codeSql("first + pick(i, 'code', n) * pick(i, 'skew', n) // n")}`;

const OF_PATIENT = `uuid_of('patient', encounter // ${PER_PATIENT.encounters}) as PATIENT`;
const ENCOUNTER = `uuid_of('encounter', encounter) as ENCOUNTER`;
const NO_REASON = 'null as REASONCODE, null as REASONDESCRIPTION';
const START = 'iso(time_of(encounter))';

function coded(first: number, codes: number, kind: string): string {
  return `code_of(i, ${first}, ${codes}) as CODE, 'The ${kind} that has the code ' || CODE as DESCRIPTION`;
}

const COLUMNS: Readonly<Record<keyof typeof PER_PATIENT, string>> = {
  patients: `
    uuid_of('patient', i) as Id, date '1930-01-01' + pick(i, 'birth', 25000)::integer as BIRTHDATE,
    null as DEATHDATE, 'First' || i as FIRST, 'Last' || i as LAST,
    ['white', 'white', 'black', 'asian', 'other'][1 + pick(i, 'race', 5)] as RACE,
    if(pick(i, 'ethnicity', 8) = 0, 'hispanic', 'nonhispanic') as ETHNICITY,
    if(pick(i, 'gender', 2) = 0, 'F', 'M') as GENDER, i || ' Main Street' as ADDRESS`,
  encounters: `
    uuid_of('encounter', encounter) as Id, ${START} as START,
    iso(time_of(encounter) + interval 30 minutes) as STOP, ${OF_PATIENT},
    uuid_of('organization', i % 300) as ORGANIZATION, uuid_of('provider', i % 900) as PROVIDER,
    uuid_of('payer', i % 10) as PAYER,
    ['ambulatory', 'ambulatory', 'wellness', 'outpatient', 'emergency', 'inpatient'][1 + pick(i, 'class', 6)]
      as ENCOUNTERCLASS,
    ${coded(0, 50, 'encounter')}, money(i, 'base') as BASE_ENCOUNTER_COST,
    money(i, 'total') as TOTAL_CLAIM_COST, money(i, 'paid') as PAYER_COVERAGE, ${NO_REASON}`,
  conditions: `
    time_of(encounter)::date as START,
    if(pick(i, 'stop', 4) > 0, time_of(encounter)::date + 14, null) as STOP,
    ${OF_PATIENT}, ${ENCOUNTER}, ${coded(0, 400, 'condition')}`,
  medications: `
    ${START} as START, if(pick(i, 'stop', 10) > 0, iso(time_of(encounter) + interval 30 days), null) as STOP,
    ${OF_PATIENT}, uuid_of('payer', i % 10) as PAYER, ${ENCOUNTER}, ${coded(0, 400, 'medication')},
    money(i, 'base') as BASE_COST, money(i, 'paid') as PAYER_COVERAGE,
    1 + pick(i, 'dispenses', 12) as DISPENSES, money(i, 'total') as TOTALCOST, ${NO_REASON}`,
  procedures: `
    ${START} as START, iso(time_of(encounter) + interval 15 minutes) as STOP, ${OF_PATIENT},
    ${ENCOUNTER}, ${coded(1000, 400, 'procedure')}, money(i, 'base') as BASE_COST, ${NO_REASON}`,
  immunizations: `
    ${START} as DATE, ${OF_PATIENT}, ${ENCOUNTER}, ${coded(0, 30, 'vaccine')}, money(i, 'base') as BASE_COST`,
  observations: `
    ${START} as DATE, ${OF_PATIENT}, ${ENCOUNTER}, 'laboratory' as CATEGORY, ${coded(0, 300, 'test')},
    if(i % 3 > 0, (pick(i, 'value', 3000) / 10)::varchar, 'Answer ' || pick(i, 'value', 40)) as VALUE,
    if(i % 3 > 0, ${codeSql('CODE::integer % 40')}, null) as UNITS, if(i % 3 > 0, 'numeric', 'text') as TYPE`,
};

/** Seven of Synthea's files, with its columns and spellings, and codes of `writeAthena`. */
export async function writeSynthea(folder: string, rows = SYNTHEA_ROWS): Promise<void> {
  const patients = rows / sum(Object.values(PER_PATIENT));
  const queries: Readonly<Record<string, string>> = COLUMNS;
  await withDuckDb(async (db) => {
    await db.run(MACROS);
    for (const [name, each] of Object.entries(PER_PATIENT)) {
      const numbered = `select range as i, range * ${PER_PATIENT.encounters} // ${each} as encounter
        from range(${patients * each})`;
      const file = quoteLiteral(join(folder, `${name}.csv`));
      await db.run(`copy (select ${queries[name]} from (${numbered})) to ${file} (header true)`);
    }
  });
}
