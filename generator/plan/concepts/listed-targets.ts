import { vocabulariesOf } from '../../../spec/concepts/concept-file.ts';
import {
  type ConceptRole,
  conceptFileOf,
  namesVocabulary,
} from '../../../spec/concepts/concept-lookup.ts';
import { TEXT } from '../../../spec/target/field-type.ts';
import type { Input, Query, Scalar, Select } from '../tree/nodes.ts';
import {
  all,
  call,
  column,
  columns,
  equal,
  integer,
  isNull,
  literal,
  passOn,
  text,
} from '../tree/scalars.ts';
import { CODE, CONCEPT, CONCEPT_DOMAIN, codeColumns, ROLE, VOCABULARY } from './lookup-columns.ts';
import { conceptFileTable } from './plan-concept-files.ts';
import {
  conceptJoin,
  IS_FIRST,
  isInVocabulary,
  isValid,
  preference,
  type TargetSearch,
  targetColumns,
  vocabularyTable,
} from './target-search.ts';

// What a file or `source_to_concept_map` says of the codes.

const NO_DOMAIN = literal(null, TEXT);

/** The rows of the file or of `source_to_concept_map` for each code. Those that count have rank 1. */
export function listedCodes({ lookup, codes, file }: TargetSearch): Select | undefined {
  const path = conceptFileOf(lookup);
  if (path === undefined && !lookup.sourceToConceptMap) return undefined;
  const input: Input =
    path === undefined
      ? { query: MAP_TABLE, as: '_map' }
      : { table: conceptFileTable(path), as: '_map' };
  const vocabulary = column(VOCABULARY, '_map');
  // Beside `usagi`, a rule names OMOP's vocabulary, and the file's own name for its codes may differ.
  const isChoice =
    !lookup.usagi || !!lookup.vocabularyFrom || (!!file && vocabulariesOf(file).length > 1);
  const isMeant =
    isChoice && namesVocabulary(lookup)
      ? [call('or', isNull(vocabulary), isInVocabulary(lookup, vocabulary))]
      : [];
  const orderBy = isChoice ? preference(lookup, vocabulary) : [];
  const partitionBy = codeColumns(lookup).map((name) => column(name, '_codes'));
  const rank: Scalar =
    orderBy.length > 0
      ? { kind: 'window', name: 'rank', args: [], partitionBy, orderBy }
      : integer(1);
  return {
    kind: 'select',
    columns: [
      ...passOn(codeColumns(lookup), '_codes'),
      ...passOn([ROLE, CONCEPT, CONCEPT_DOMAIN], '_map'),
      { name: '_rank', value: rank },
    ],
    from: { table: codes, as: '_codes' },
    joins: [
      {
        kind: 'inner',
        input,
        on: all(equal(column(CODE, '_map'), column(CODE, '_codes')), ...isMeant),
      },
    ],
  };
}

function mapRows(role: ConceptRole, id: string): Select {
  return {
    kind: 'select',
    columns: columns({
      [CODE]: call('trimmed', column('source_code')),
      [VOCABULARY]: column('source_vocabulary_id'),
      [ROLE]: text(role),
      [CONCEPT]: column(id),
      [CONCEPT_DOMAIN]: NO_DOMAIN,
    }),
    from: vocabularyTable('source_to_concept_map', '_row'),
    where: isValid('_row'),
  };
}

const MAP_TABLE: Query = {
  kind: 'union',
  parts: [mapRows('standard', 'target_concept_id'), mapRows('source', 'source_concept_id')],
};

/** A Usagi file that gives its concepts' domains needs no vocabulary. */
export function listedTargets({ lookup, needsDomains, file }: TargetSearch): Select[] {
  const listed = (name: string): Scalar => column(name, '_listed');
  const hasDomains = file?.mappings.every(({ concept, domain }) => concept === 0 || domain);
  const asksVocabulary = needsDomains && (!hasDomains || (lookup.usagi && namesVocabulary(lookup)));
  const domain = asksVocabulary
    ? call('coalesce', column('domain_id', '_target'), listed(CONCEPT_DOMAIN))
    : listed(CONCEPT_DOMAIN);
  return [
    {
      kind: 'select',
      columns: targetColumns(lookup, '_listed', listed(ROLE), listed(CONCEPT), domain),
      from: { table: { name: '_listed' } },
      joins: asksVocabulary ? [conceptJoin(listed(CONCEPT))] : [],
      where: IS_FIRST,
    },
  ];
}
