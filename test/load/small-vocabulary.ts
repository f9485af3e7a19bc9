import { csvOf } from '../csv.ts';
import { scratchFolder } from '../scratch-folder.ts';
import { projectFor } from '../spec-text.ts';
import { load } from './load-files.ts';

// id, vocabulary, code, domain, standard. The ids and codes are made up.
const CONCEPTS = [
  [11, 'STD', 'cough', 'Condition', 'S'],
  [12, 'STD', 'fever', 'Condition', 'S'],
  [13, 'STD', 'history', 'Observation', 'S'],
  [14, 'STD', 'pill', 'Drug', 'S'],
  [15, 'STD', 'weight', 'Measurement', 'S'],
  [16, 'STD', 'stitch', 'Procedure', 'S'],
  [17, 'STD', 'arm', 'Spec Anatomic Site', 'S'],
  [18, 'STD', 'retired', 'Condition', ''],
  [21, 'OLD', 'A1', 'Condition', ''],
  [22, 'OLD', 'A2', 'Condition', ''],
  [23, 'OLD', 'A3', 'Condition', ''],
  [24, 'OLD', 'A4', 'Observation', ''],
  [25, 'OLD', 'A5', 'Condition', ''],
  [26, 'OLD', 'A6', 'Condition', ''],
  [27, 'OLD', 'NA', 'Condition', ''],
  [31, 'NEW', 'A1', 'Drug', ''],
  [32, 'NEW', 'B1', 'Condition', ''],
  [41, 'UNIT', 'kg', 'Unit', 'S'],
];

const RELATIONSHIPS = [
  [11, 11, 'Maps to'],
  [21, 11, 'Maps to'],
  [21, 12, 'Is a'],
  [22, 12, 'Maps to'],
  [22, 11, 'Maps to'],
  [23, 11, 'Maps to'],
  [23, 16, 'Maps to'],
  [24, 13, 'Maps to'],
  [24, 11, 'Maps to value'],
  [24, 12, 'Maps to value'],
  [25, 12, 'Maps to', 'D'],
  [26, 18, 'Maps to'],
  [27, 12, 'Maps to'],
  [31, 14, 'Maps to'],
  [32, 12, 'Maps to'],
];

const DATES = { valid_start_date: '19700101', valid_end_date: '20991231' };

export const VOCABULARY_FILES = {
  'CONCEPT.csv': csvOf(
    CONCEPTS.map(([id, vocabulary, code, domain, standard]) => ({
      concept_id: id,
      concept_name: code,
      domain_id: domain,
      vocabulary_id: vocabulary,
      concept_class_id: 'x',
      standard_concept: standard,
      concept_code: code,
      ...DATES,
      invalid_reason: '',
    })),
  ),
  'CONCEPT_RELATIONSHIP.csv': csvOf(
    RELATIONSHIPS.map(([from, to, relationship, invalid = '']) => ({
      concept_id_1: from,
      concept_id_2: to,
      relationship_id: relationship,
      ...DATES,
      invalid_reason: invalid,
    })),
  ),
  'SOURCE_TO_CONCEPT_MAP.csv': csvOf(
    [
      ['x', 'LAB', 15, ''],
      ['x', 'WARD', 16, ''],
      ['y', 'LAB', 11, 'D'],
    ].map(([code, vocabulary, target, invalid]) => ({
      source_code: code,
      source_concept_id: 0,
      source_vocabulary_id: vocabulary,
      source_code_description: '',
      target_concept_id: target,
      target_vocabulary_id: 'STD',
      ...DATES,
      invalid_reason: invalid,
    })),
  ),
};

/** Loads with the vocabulary above. */
export async function loadCoded(parts, files, { beside = {}, ...options } = {}) {
  const project = await projectFor(parts, beside);
  const vocabulary = scratchFolder(VOCABULARY_FILES);
  return load(parts, files, { project, vocabulary, ...options });
}

export const PEOPLE = {
  from: 'people.csv',
  to: 'person',
  key: 'id',
  fields: {
    gender_concept_id: 0,
    year_of_birth: 1980,
    race_concept_id: 0,
    ethnicity_concept_id: 0,
  },
};

/** A mapping into the stem table from a file with `who`, `day` and `code`. */
export function stemMapping(from, { fields, ...rest } = {}) {
  return {
    from,
    to: 'stem_table',
    fields: {
      person_id: { from: 'who', references: 'person' },
      concept_id: { from: 'code', vocabulary: ['OLD', 'STD'] },
      start_date: 'day',
      type_concept_id: 0,
      source_value: 'code',
      ...fields,
    },
    ...rest,
  };
}
