import type { ConceptFile } from '../../../spec/concepts/concept-file.ts';
import type { ConceptLookup, ConceptRole } from '../../../spec/concepts/concept-lookup.ts';
import type { Column, Input, Join, Scalar, TableName } from '../tree/nodes.ts';
import {
  all,
  call,
  choose,
  column,
  columns,
  equal,
  integer,
  isNull,
  passOn,
  text,
} from '../tree/scalars.ts';
import { CONCEPT, CONCEPT_DOMAIN, codeColumns, ROLE, VOCABULARY } from './lookup-columns.ts';

export interface TargetSearch {
  readonly lookup: ConceptLookup;
  /** The distinct codes of the source. */
  readonly codes: TableName;
  readonly roles: ReadonlySet<ConceptRole>;
  readonly needsDomains: boolean;
  /** What the lookup's file holds. */
  readonly file?: ConceptFile;
}

export const IS_FIRST = equal(column('_rank'), integer(1));

export function vocabularyTable(name: string, as: string): Input {
  return { table: { area: 'vocabulary', name }, as };
}

/** Vocabularies that were loaded by hand often hold '' for no value. */
export function isValid(of: string): Scalar {
  return isNull(call('unless blank', column('invalid_reason', of)));
}

export function isInVocabulary(
  { vocabularies, vocabularyFrom }: ConceptLookup,
  name: Scalar,
): Scalar {
  return all(
    ...(vocabularies.length > 0 ? [call('in', name, ...vocabularies.map(text))] : []),
    ...(vocabularyFrom ? [equal(name, column(VOCABULARY, '_codes'))] : []),
  );
}

/** What to order by, so that the first vocabulary of the list comes first. */
export function preference({ vocabularies }: ConceptLookup, name: Scalar): Scalar[] {
  if (vocabularies.length < 2) return [];
  const places = vocabularies.map((each, index) => ({
    when: equal(name, text(each)),
    result: integer(index),
  }));
  return [choose(places)];
}

export function targetColumns(
  lookup: ConceptLookup,
  of: string,
  role: Scalar,
  id: Scalar,
  domain: Scalar,
): Column[] {
  return [
    ...passOn(codeColumns(lookup), of),
    ...columns({ [ROLE]: role, [CONCEPT]: id, [CONCEPT_DOMAIN]: domain }),
  ];
}

export function conceptJoin(id: Scalar): Join {
  const on = equal(column('concept_id', '_target'), id);
  return { kind: 'left', input: vocabularyTable('concept', '_target'), on };
}
