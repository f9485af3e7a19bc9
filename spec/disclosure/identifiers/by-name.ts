import { NESTED_IN } from '../../profile/foreign-key.ts';
import { anyOf, nameWords } from '../../profile/name-words.ts';
import { withoutExtension } from '../../profile/table-name.ts';
import { remembered } from '../../remembered.ts';
import {
  holdsDigits,
  holdsFullDates,
  holdsFullPostcodes,
  holdsIds,
  holdsIdsOrNames,
  holdsWords,
  longerThan,
  mayBeFullDates,
} from './fitting-values.ts';
import type { FieldEvidence, Identifier, IdentifierKind } from './identifier.ts';
import {
  LOCAL_ADDRESS,
  LOCAL_BIRTH_DATE,
  LOCAL_DEATH_DATE,
  LOCAL_FREE_TEXT,
  LOCAL_NATIONAL_ID,
  LOCAL_PERSON_NUMBER,
  LOCAL_PERSONAL_NAME,
  LOCAL_PHONE,
  LOCAL_POSTCODE,
} from './local-names.ts';
import {
  ABOUT,
  KEY,
  NUMBER,
  OTHER_RECORD,
  PARENT_RECORD,
  PERSON,
  RELATIVE,
  STAFF,
  THING,
} from './vocabulary.ts';

interface NameRule {
  readonly kind: IdentifierKind;
  readonly name: RegExp;
  readonly when?: (field: FieldEvidence) => boolean;
  readonly isGuess?: boolean;
}

const has = (pattern: string): RegExp => new RegExp(`\\b${pattern}\\b`);
const endsIn = (pattern: string): RegExp => new RegExp(`\\b${pattern}( \\d+)?$`);
const is = (pattern: string): RegExp => new RegExp(`^${pattern}( \\d+)?$`);

const ID = `(?:${KEY}|${NUMBER})`;
const ACTION = anyOf(
  'created updated modified changed entered recorded ordered signed seen performed prescribed',
  'verified reviewed approved authori[sz]ed collected administered requested referred voided',
  'dictated read interpreted transcribed completed documented received resulted cancell?ed',
  'dispensed admitted discharged',
);
const NAME = anyOf('name names nm naam nom nombre nome navn namn nimi');
const DATE = anyOf(
  'date dt dte day datetime dttm dts time timestamp ts datum aika dato dat dag on at',
);
const BIRTH = anyOf(
  'birth brth born geboorte geburts geb naiss(?:ance)? nacimiento nac nascimento nasc nascita',
  'fodelse f(?:o|oe|ø)dsels? syntyma',
);
const DEATH = anyOf(
  'death dth died deceased overlijden overlijdens sterbe todes deces defuncion',
  'muerte mort fallecimiento obito morte decesso d[oø]ds?',
);
const DATE_OF = `${anyOf('date dt fecha fec data')} ?${anyOf('of de di')}? ?`;

const IS_ABOUT = endsIn(ABOUT);
const IS_OF_DEATHS = endsIn(`${DEATH}s?`);
const IS_OF_THING = has(`${THING}(?:s|es)?`);
// The last word says what a table lists: `patient_medications` lists medications.
const IS_OF_PEOPLE = endsIn(`(?:${PERSON}|${STAFF}|${RELATIVE}|people|demographic)s?`);

const tableWords = (field: FieldEvidence): string => nameWords(withoutExtension(field.table));
const isInTableOfPeople = (field: FieldEvidence): boolean => IS_OF_PEOPLE.test(tableWords(field));
const isInTableOfThings = (field: FieldEvidence): boolean =>
  IS_OF_THING.test(tableWords(field)) && !isInTableOfPeople(field);

const NATIONAL_ID_NAME = has(
  anyOf(
    'ssn soc(?:ial)?_sec(?:urity)? nino national_insurance bsn burgerservicenummer cpr personnummer pnr hetu',
    'nir insee dni nif cpf curp pesel aadhaar aadhar codice_fiscale passport drivers',
    `drivers?_licen[cs]e (?:national|nhs|chi|tax|citizen|medicare|medicaid|hic)_${ID} hicn mbi`,
  ),
);

const PERSON_NUMBER_NAME = new RegExp(
  [
    `\\b(?:${PERSON}s? ?(?:${ID}|(?<!pt ?)code|source value|reference)|(?:${ID}|cod|codigo) ?(?:de |of )?${PERSON})\\b`,
    `\\b${anyOf(
      'mrn empi mpi (?:unique)?pid \\w*persid eid ipp nhc nhi urn prontuario lopnr seqn desynpuf_id medical_record',
      `(?:hosp|hospital|chart|id)_${NUMBER}`,
    )}\\b`,
  ].join('|'),
);

/** As Cerner, SAP, CDISC and the registers of doctors have them. */
const STAFF_NUMBER_NAME = has(
  anyOf(`updt_id erusr upusr ernam aenam pernr invid lanr rpps (?:gmc|badge)_(?:${ID}|code)`),
);

const RULES: readonly NameRule[] = [
  { kind: 'record number', name: is('parent id'), when: ({ name }) => name === NESTED_IN },
  { kind: 'national id', name: NATIONAL_ID_NAME, when: longerThan(3) },
  { kind: 'person number', name: PERSON_NUMBER_NAME },
  { kind: 'person number', name: has(`${RELATIVE} ?${ID}`) },
  // With other values, it is a reconciliation of medicines.
  { kind: 'person number', name: is(`med ?rec(?: ?${ID})?`), when: holdsIds },
  { kind: 'person number', name: is(PERSON), when: holdsIdsOrNames },
  { kind: 'staff number', name: has(`(?:${STAFF} ?(?:${ID}|code|source value)|npi|dea|upin)`) },
  { kind: 'staff number', name: STAFF_NUMBER_NAME, when: longerThan(3) },
  { kind: 'staff number', name: is('p?consult'), when: holdsIds },
  { kind: 'staff number', name: endsIn(`(?:${STAFF}|${ACTION} ?by)`), when: longerThan(3) },
  {
    kind: 'personal name',
    name: has(
      `(?:${PERSON}|${STAFF}|${RELATIVE}|${anyOf(
        'first last middle given maiden sur fore nick birth legal preferred christian married f l m',
        'second other efter etter for familien? etu suku ptl ptf',
        'voor achter vor nach',
      )})(?: s|s)? ?${NAME}`,
    ),
  },
  {
    kind: 'personal name',
    name: has(
      anyOf(
        `${NAME}_(?:of_)?(?:${PERSON}|${STAFF}|first|last|middle|given|family)`,
        `${PERSON}_(?:first|last|middle)$`,
        // FHIR names whoever a reference points to.
        `(?:${PERSON}|${STAFF}|actor)_display$`,
        '^name_full (?:guar|subscr|decedent)_name nname vname gbnam invnam',
        'prenom apellidos? cognome tussenvoegsel nom_(?:de_)?famille \\w+_maiden known_as aka sobrenome initials alias next_of_kin emergency_contact signature',
      ),
    ),
    when: longerThan(1),
  },
  {
    kind: 'personal name',
    name: is(`(?:${anyOf('first last middle given family maiden')}|${RELATIVE})`),
    when: ({ examples }) => examples.length === 0 || examples.some((value) => /^\D{4}/.test(value)),
  },
  { kind: 'personal name', name: is(`(?:full ?)?${NAME}`), when: isInTableOfPeople },
  {
    kind: 'personal name',
    name: is(`(?:full ?)?${NAME}`),
    when: (field) => !isInTableOfThings(field),
    isGuess: true,
  },
  { kind: 'email address', name: has('e ?mail\\w*'), when: longerThan(4) },
  {
    kind: 'phone number',
    name: has(
      anyOf(
        '\\w*phone\\w* tel telefo\\w+ telecom mobile fax pager gsm cell_no (?:home|work|cell)_ph',
      ),
    ),
    when: holdsDigits,
  },
  {
    kind: 'account or device number',
    name: has(
      anyOf(
        `(?:account|acct|policy|insurance|card|licen[cs]e|serial|certificate|vehicle)_${ID}`,
        'iban udi imei ip_addr(?:ess)? mac_address licen[cs]e_plate',
      ),
    ),
    when: longerThan(3),
  },
  {
    kind: 'full postcode',
    name: has(
      anyOf(
        `(?:${PERSON}|home|mail)?(?:zip(?:_code|cd)?|post_(?:code|cd)) postal_code postal pstlz?`,
        'plz postleitzahl cep code_postal postnr postnummer postinumero pcd pcode eircode pincode',
        // These areas are smaller than a ZIP code's.
        '(?:census_tract|census_block|block_group|lsoa)(?:_\\d+)?$',
      ),
    ),
    when: holdsFullPostcodes,
  },
  {
    kind: 'street address',
    name: endsIn(
      `${anyOf(
        '\\w*address addr adres adresse street straat strasse direccion endereco indirizzo',
        `house_${NUMBER} huisnummer add_line`,
      )}(?: ?${anyOf('line ln name text')})?`,
    ),
  },
  {
    kind: 'birth date',
    name: has(
      `(?:${BIRTH} ?${DATE}|${DATE_OF}${BIRTH}|\\w{0,7}dob(?:ymd)?|ddn|d o b|bdate|bday|brthdtc|gbdat)`,
    ),
    when: mayBeFullDates,
  },
  { kind: 'birth date', name: endsIn(BIRTH), when: holdsFullDates },
  {
    kind: 'death date',
    name: has(`(?:${DEATH} ?${DATE}|${DATE_OF}${DEATH}|dod|ddate|d o d|dthdtc|toddt)`),
    when: mayBeFullDates,
  },
  { kind: 'death date', name: endsIn(DEATH), when: holdsFullDates },
  { kind: 'death date', name: is(DATE), when: (field) => IS_OF_DEATHS.test(tableWords(field)) },
  {
    kind: 'coordinates',
    name: has(
      anyOf('(?:lat|lon|lng|long)$ latitude? longitude? gps coords? coordinates? easting northing'),
    ),
    when: ({ examples }) =>
      examples.length === 0 || examples.some((value) => /\d[.,°]\d\d|^\d{5,}$/.test(value)),
  },
  {
    kind: 'free text',
    name: endsIn(anyOf('notes? comments? remarks? narrative free_text memo (?:note|report)_text')),
    when: longerThan(12),
    isGuess: true,
  },
  { kind: 'person number', name: LOCAL_PERSON_NUMBER, when: holdsIdsOrNames },
  { kind: 'national id', name: LOCAL_NATIONAL_ID, when: holdsDigits },
  { kind: 'personal name', name: LOCAL_PERSONAL_NAME, when: holdsWords },
  { kind: 'birth date', name: LOCAL_BIRTH_DATE, when: mayBeFullDates },
  { kind: 'death date', name: LOCAL_DEATH_DATE, when: mayBeFullDates },
  { kind: 'full postcode', name: LOCAL_POSTCODE, when: holdsFullPostcodes },
  { kind: 'street address', name: LOCAL_ADDRESS, when: longerThan(5) },
  { kind: 'phone number', name: LOCAL_PHONE, when: holdsDigits },
  { kind: 'free text', name: LOCAL_FREE_TEXT, when: longerThan(12), isGuess: true },
  { kind: 'record number', name: endsIn(`${PARENT_RECORD} ?${KEY}`), isGuess: true },
  {
    kind: 'record number',
    name: endsIn(`(?:${PARENT_RECORD}(?: ?${NUMBER})?|${OTHER_RECORD} ?${ID})`),
    when: holdsIds,
    isGuess: true,
  },
  { kind: 'person number', name: is(KEY), when: isInTableOfPeople },
  { kind: 'record number', name: is(KEY), isGuess: true },
  { kind: 'record number', name: endsIn(KEY), when: mayNumberPeople, isGuess: true },
  {
    kind: 'record number',
    name: endsIn(NUMBER),
    when: (field) => holdsIds(field) && mayNumberPeople(field),
    isGuess: true,
  },
];

/** A field is judged several times over, and many tables have the same names. */
const rulesFor = remembered((words) =>
  IS_ABOUT.test(words) ? [] : RULES.filter(({ name }) => name.test(words)),
);

export function identifierByName(field: FieldEvidence): Identifier | undefined {
  const rule = rulesFor(nameWords(field.name)).find(({ when }) => when?.(field) ?? true);
  return rule && { kind: rule.kind, judgedBy: 'name', isGuess: rule.isGuess };
}

export function namesThing(field: FieldEvidence): boolean {
  return IS_OF_THING.test(nameWords(field.name));
}

/** An id of something unknown may be a person's, unless many people are seen to share it. */
function mayNumberPeople(field: FieldEvidence): boolean {
  if (namesThing(field)) return false;
  return !field.countsPeople || (field.uniqueness ?? 0) > 0.5;
}
