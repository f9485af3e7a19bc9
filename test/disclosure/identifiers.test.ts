import { expect, test } from 'vitest';
import { identifierInValue } from '../../spec/disclosure/identifiers/by-value.ts';
import { findIdentifier } from '../../spec/disclosure/identifiers/find-identifier.ts';

const kindOf = (name, examples, more = {}) =>
  findIdentifier({
    table: 'events.csv',
    name,
    type: 'VARCHAR',
    examples,
    countsPeople: true,
    ...more,
  })?.kind;

test.each([
  [
    'person number',
    '10023',
    'patient_id PatientID PATID pat_no MRN subject_id USUBJID member_number DESYNPUF_ID id_paciente patientnummer person_source_value mother_id PATIENT',
  ],
  ['staff number', '10023', 'provider_id AT_PHYSN_NPI doctorCode created_by PROVIDER'],
  ['staff number', '10023', 'PERFORMED_PRSNL_ID UPDT_ID CONSULT GMC_code ERUSR ATT_PHYS read_by'],
  ['personal name', 'Quuxley', 'INVNAM NNAME NAME_FULL_FORMATTED GUAR_NAME recorder.display'],
  ['full postcode', '10115', 'PSTLZ POST_CD patientpostcode census_tract LSOA11'],
  ['birth date', '2019-04-02', 'GBDAT BirthDTS'],
  ['record number', '10023', 'encounter_id visit_occurrence_id CLM_ID hadm_id order_no row_id id'],
  ['national id', 'X1234567', 'SSN nhs_number BSN passport drivers_license national_id'],
  [
    'personal name',
    'Quuxley',
    'first_name LastName SURNAME fname maiden patient_name achternaam Vorname nom_patient physician_name next_of_kin name',
  ],
  ['phone number', '0612345678', 'phone HomePhone tel mobile_number fax telefoon'],
  ['email address', 'not given', 'email EmailAddress e-mail'],
  ['street address', 'The Larches', 'address address_1 ADDRESS_LINE2 street home_addr'],
  ['full postcode', '5003', 'postcode postnr PLZ zip'],
  ['full postcode', '00100', 'postinumero postal_code'],
  ['full postcode', '07001', 'zip ZIP_CODE postcode postal_code PLZ'],
  [
    'birth date',
    '1961-04-02',
    'dob BIRTHDATE date_of_birth birth_datetime BENE_BIRTH_DT geboortedatum BRTHDTC',
  ],
  ['death date', '2019-04-02', 'dod DEATHDATE date_of_death death_dt'],
  ['coordinates', '40.5968', 'lat LON latitude home_lng'],
  ['free text', 'slept badly again', 'note clinical_notes comments note_text'],
])('a %s is known by its name', (kind, value, names) => {
  const misjudged = names.split(' ').filter((name) => kindOf(name, [value]) !== kind);
  expect(misjudged).toEqual([]);
});

test.each([
  ['Aspirin', 'drug_name test_name concept_name description hospital_name city provider_specialty'],
  ['8507', 'gender_concept_id drug_id itemid care_site_id provider_concept_id payer_id pt_code'],
  ['Aspirin', 'code.display drug_name_full consult phys_exam_finding'],
  ['52000', 'census_tract_median_income'],
  ['1961', 'year_of_birth birth_year birth_date birth_weight'],
  ['070', 'zip zip3'],
  ['07000', 'zip'],
  ['SW1A', 'postcode'],
  ['home', 'phone_type address_type note_type visit_type patient_class'],
  ['Y', 'email phone death insured smoker first'],
  ['2', 'visit_number patient_age'],
  ['2020-01-31', 'admission_date visit_start_date last_visit'],
  ['left', 'lat'],
  ['3.25', 'age_at_death weight_at_birth long_term_cost lat_wall_thickness'],
  ['I21.9', 'cause_of_death icd_death'],
  ['WEEK4', 'VISIT specimen'],
  ['caused by fire', 'cause_of_death caused_by'],
])('fields of values like %j stay listed', (value, names) => {
  expect(names.split(' ').filter((name) => kindOf(name, [value]))).toEqual([]);
});

test.each([
  ['national id', ['123-45-6789']],
  ['national id', ['9434765919', '4010232137', '6541003238', '4505577104']],
  ['staff number', ['1234567893', '1245319599', '1003000126', '1679576722']],
  ['personal name', ['Mary', 'Quux', 'JOHN', 'Blip']],
  ['personal name', ['Smith, John', 'SMITH,JOHN', 'J Smith', 'DR. QUUXLEY']],
  ['email address', ['a.b@example.org']],
  ['phone number', ['(555) 010-0199', '+31 6 12345678', '020 7946 0958']],
  ['street address', ['12 Elm Street Boston MA 02139', '4b North Quux Rd, Apt 2', 'Kerkstraat 12']],
  ['full postcode', ['SW1A 1AA']],
  ['record number', ['07cb2889-a47c-bede-f317-57a3822ec014']],
])('a %s is known by values such as %j', (kind, examples) => {
  expect(kindOf('x7', examples)).toBe(kind);
});

test.each([
  '00093-7146-56',
  '0002-1433-80',
  '8480-6',
  'E11.9',
  '444814009',
  '2020-01-31 10:00:00',
  '2020-01-31T10:00:00+01:00',
  '120/80',
  '1000 MG',
  'Omeprazole 20 MG Oral Capsule DR',
  '12 lead ECG with ST',
  'Charles Bonnet syndrome',
  'Victoria Hospital',
  'Black or African American',
  'Frank breech',
  'Mr.',
  '1.2.840.10008.5.1.4.1.1.1.1',
])('%j is no identifier', (value) => {
  expect(identifierInValue(value)).toBeUndefined();
});

test('long text is free text, unless it is a description that repeats', () => {
  const long = { type: 'TEXT', uniqueness: 0.01 };
  expect(kindOf('x7', ['word '.repeat(30)], long)).toBe('free text');
  expect(kindOf('code_description', ['word '.repeat(30)], long)).toBeUndefined();
});

test('a bare name is a thing in a table of things', () => {
  const tables = ['drugs.csv', 'diagnoses.csv', 'allergies.csv', 'patient_medications.csv'];
  expect(tables.filter((table) => kindOf('name', ['Aspirin'], { table }))).toEqual([]);
});

test.each([
  ['person number', '10023', 'N° dossier|Nº Historia|ID pacjenta|№ карты|患者番号|住院号|환자번호'],
  ['national id', '01017012345', 'Fnr|Henkilötunnus|Rodné číslo|CNS|身份证号'],
  ['personal name', 'Quuxley', "Rufname|Roepnaam|Nom d'usage|NO_MAE|IMIĘ|Soyadı|SOYADI|Фамилия|姓"],
  ['birth date', '02.04.2001', 'Né(e) le|F. Nac.|Född|Data urodzenia|DOĞUM TARİHİ|生年月日'],
  ['death date', '02.04.2021', 'Data zgonu|Дата смерти|死亡日期'],
  ['full postcode', '75013', 'CP|C.P.|CAP|Kod pocztowy|郵便番号'],
  ['free text', 'slept badly again', 'Bemerkung|Observaciones|Uwagi|備考'],
])('a %s is known by its name in other languages', (kind, value, names) => {
  expect(names.split('|').filter((name) => kindOf(name, [value]) !== kind)).toEqual([]);
});

test.each([
  ['Aspirin', '病名|薬品名|ilaç adı|nazwa leku|nama obat'],
  ['12', 'CP|cap|CNS|PC'],
  ['depression', 'CNS'],
])('other fields of values like %j stay listed', (value, names) => {
  expect(names.split('|').filter((name) => kindOf(name, [value]))).toEqual([]);
});

test('dates of long ago are births, unless their name says what they are', () => {
  const days = (years) => years.flatMap((year) => [`17.03.${year}`, `18.03.${year}`]);
  const old = days([1938, 1951, 1966, 1984, 2003]);
  expect(kindOf('sünniaeg', old)).toBe('birth date');
  expect(kindOf('onset_date', old)).toBeUndefined();
  expect(kindOf('kuupäev', days([1900, 1998, 1999, 2001, 2003]))).toBeUndefined();
});

test('no-break spaces and full-width digits hide no identifier', () => {
  expect(kindOf('dob', ['17\u00a0Mar\u00a01951'])).toBe('birth date');
  expect(kindOf('x', ['06\u00a012\u00a034\u00a056\u00a078'])).toBe('phone number');
  expect(kindOf('x', ['１２３－４５－６７８９'])).toBe('national id');
  const old = Array.from({ length: 12 }, (_, n) => `3/17/${1940 + n}, 12:00:00\u202fAM`);
  expect(kindOf('sünniaeg', old)).toBe('birth date');
});

test('a name in the components of HL7 is one, and a code in them is not', () => {
  for (const name of ['4711^QUUX^ANNA^^^DR', '^Quux^Peter', 'QUUX^ANNA']) {
    expect(kindOf('PV1_7', [name]), name).toBe('personal name');
  }
  expect(kindOf('OBX_3', ['2345-7^Glucose^LN', 'K^Potassium^L', '10^9/L'])).toBeUndefined();
});

test("MedRec is a person's number where it holds ids", () => {
  expect(kindOf('MedRec', ['B3150', 'A2780'])).toBe('person number');
  expect(kindOf('MedRec', ['done', 'pending'])).toBeUndefined();
});
