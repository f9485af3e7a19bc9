// The reference tables of the generated OpenMRS. Names and most ids are made up.

export type Row = Readonly<Record<string, string | number | boolean | undefined>>;

export const CONCEPTS = {
  weight: 5089,
  cd4: 5497,
  pulse: 11,
  cough: 12,
  yes: 13,
  no: 14,
  tablet: 15,
  vitals: 16,
  review: 17,
} as const;

export const DRUGS = [
  { drug_id: 1, concept_id: 21, name: 'Dolutegravir', strength: '50 mg' },
  { drug_id: 2, concept_id: 22, name: 'Isoniazid', strength: '300 mg' },
  { drug_id: 3, concept_id: 23, name: 'Paracetamol', strength: '500 mg' },
];

export const PLACES = [
  { country: 'Kenya', state_province: 'Kisumu', city_village: 'Ahero' },
  { country: 'Kenya', state_province: 'Kisumu', city_village: 'Maseno' },
  { country: 'Kenya', state_province: 'Uasin Gishu', city_village: 'Eldoret' },
  { country: 'Uganda', state_province: 'Tororo', city_village: 'Malaba' },
];

export const PROVIDERS = 6;

const CLASSES = ['Test', 'Question', 'Misc', 'ConvSet', 'Drug'] as const;
const DATATYPES = ['Numeric', 'Coded', 'N/A'] as const;

type Concept = readonly [number, string, (typeof CLASSES)[number], (typeof DATATYPES)[number]];

const DICTIONARY: readonly Concept[] = [
  [CONCEPTS.weight, 'Weight (kg)', 'Test', 'Numeric'],
  [CONCEPTS.cd4, 'CD4 count', 'Test', 'Numeric'],
  [CONCEPTS.pulse, 'Pulse', 'Test', 'Numeric'],
  [CONCEPTS.cough, 'Has a cough', 'Question', 'Coded'],
  [CONCEPTS.yes, 'Yes', 'Misc', 'N/A'],
  [CONCEPTS.no, 'No', 'Misc', 'N/A'],
  [CONCEPTS.tablet, 'Tablet', 'Misc', 'N/A'],
  [CONCEPTS.vitals, 'Vital signs', 'ConvSet', 'N/A'],
  [CONCEPTS.review, 'HIV review', 'ConvSet', 'N/A'],
  ...DRUGS.map(({ concept_id, name }): Concept => [concept_id, name, 'Drug', 'N/A']),
];

function numbered(id: string, names: readonly string[]): Row[] {
  return names.map((name, at) => ({ [id]: at + 1, name }));
}

export const REFERENCE_TABLES: Readonly<Record<string, readonly Row[]>> = {
  concept_class: numbered('concept_class_id', CLASSES),
  concept_datatype: numbered('concept_datatype_id', DATATYPES),
  concept: DICTIONARY.map(([concept_id, , kind, datatype]) => ({
    concept_id,
    class_id: CLASSES.indexOf(kind) + 1,
    datatype_id: DATATYPES.indexOf(datatype) + 1,
  })),
  concept_name: DICTIONARY.map(([concept_id, name], at) => ({
    concept_name_id: at + 1,
    concept_id,
    name,
    locale: 'en',
    locale_preferred: true,
    voided: false,
  })),
  // The weight is in two sets, and the cough in none.
  concept_set: [
    { concept_id: CONCEPTS.weight, concept_set: CONCEPTS.vitals },
    { concept_id: CONCEPTS.pulse, concept_set: CONCEPTS.vitals },
    { concept_id: CONCEPTS.weight, concept_set: CONCEPTS.review },
    { concept_id: CONCEPTS.cd4, concept_set: CONCEPTS.review },
  ],
  drug: DRUGS,
  encounter_type: numbered('encounter_type_id', ['Scheduled', 'Unscheduled']),
  program: numbered('program_id', ['HIV care', 'Tuberculosis']),
  location: PLACES.map(({ city_village, ...place }, at) => ({
    location_id: at + 1,
    name: `${city_village} clinic`,
    ...place,
  })),
  provider: Array.from({ length: PROVIDERS }, (_, at) => ({
    provider_id: at + 1,
    person_id: undefined,
    name: `Clinician ${at + 1}`,
    identifier: `C${at + 1}`,
  })),
};
