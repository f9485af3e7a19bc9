import { anyOf } from '../../profile/name-words.ts';

// Words in field and table names, as patterns over `nameWords`. Besides English they cover the
// commonest Dutch, German, French, Spanish, Portuguese, Italian and Nordic ones.

export const PERSON = anyOf(
  'patient person pat pt ptnt subject subj usubj member mbr memb beneficiary bene enrollee enrol',
  'participant client individual indiv subscriber insured resident donor recipient customer',
  'respondent citizen paciente paziente pasient patienten patiente persoon personen personne',
  'persona pessoa versicherten verzekerde potilas doente assistito',
);

export const RELATIVE = anyOf(
  'mother father parent spouse partner child baby infant guardian guarantor kin nok contact owner',
  'family household caregiver carer holder relative husband wife son daughter',
);

export const STAFF = anyOf(
  'provider prov prvdr physician physn doctor dr doc gp clinician nurse surgeon staff employee user',
  'practitioner prescriber consultant attending referring author operator pharmacist therapist',
  'dentist clerk interviewer vaccinator informant login chw request[eo]r behandler traitant',
  'technician midwife creator pcp md \\w+ologist an(?:a)?esthetist arts arzt medecin medico responsable',
  'investigator performer recorder asserter referrer reviewer approver verifier (?:co)?signer coder',
  'abstractor phlebotomist hospitalist psychiatrist pa?ediatrician obstetrician radiographer',
  'sonographer dietitian physiotherapist paramedic case\\s?manager social\\s?worker crna phys prsnl usr',
);

/** Records that belong to one person, and that other tables refer to. */
export const PARENT_RECORD = anyOf(
  'visit_occurrence visit_detail visit encounter enc admission adm hadm icu_stay stay episode spell',
  'claim clm order specimen sample case prescription rx consultation cons appointment appt',
  'registration referral accession attendance hospitalization hospitalisation surgery invoice',
  'opname fall sejour patient_unit_stay pat_enc_csn csn',
);

export const OTHER_RECORD = anyOf(
  'record rec row event entry transaction note document report message occurrence exposure era',
  'period series instance',
);

export const KEY = anyOf('id ids identifier key sk pk fk guid uuid uid ref hash token pseudonym');
export const NUMBER = anyOf('no nr num nbr number nummer numero');

/** Things that give their people numbers, whose column may be headed by no more than this word. */
export const ISSUER = anyOf(
  'hospital clinic site practice facility organi[sz]ation org unit study trial cohort programme',
  'program plan insurer file',
);

/** Things that are not people. Their ids and names are what an analyst needs to see. */
export const THING = anyOf(
  ISSUER,
  'concept vocabulary domain class category type status code drug med medication medicine',
  'product item ingredient substance vaccine generic brand test lab analyte panel assay dx',
  'condition disease problem procedure proc service treatment allergen measure observation vital',
  'diagnos[ie]s allerg(?:y|ie) immuni[sz]ation prescription result finding symptom therap(?:y|ie)',
  'question answer form template table device model route dose specialty',
  'department dept ward pharmacy payer payor company manufacturer arm',
  'country state county region city town district location language race ethnic(?:ity)? gender sex',
  'religion relationship role source system term attribute reason group level version',
  'cd dx icd cpt hcpcs ndc loinc snomed sct rxnorm rxcui atc drg cui\\w* read_code med_code prod_code',
);

/** The field holds a code, a class or a measure of whatever the rest of its name says. */
export const ABOUT = anyOf(
  'concept_id concept_name type typ kind status flag flg ind indicator class category cat use count',
  'cnt known verified valid consent preference method format length source system specialty role',
  'precision accuracy qualifier reason',
);

export const DESCRIPTION = anyOf('description desc descr label title display term name definition');

export const MEASURE = anyOf(
  'amount amt cost charge price paid total income value result count quantity qty time date',
);
