import type { ConceptRole } from '../../../spec/concepts/concept-lookup.ts';
import type { Column, Join, Scalar, Select } from '../tree/nodes.ts';
import {
  all,
  call,
  choose,
  column,
  equal,
  integer,
  isNull,
  passOn,
  rowNumber,
  text,
} from '../tree/scalars.ts';
import { CODE, codeColumns, sameCode } from './lookup-columns.ts';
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

// What the vocabulary itself says of the codes.

const RELATIONSHIPS = { standard: 'Maps to', value: 'Maps to value', unit: 'Maps to unit' };

/** Each code's own concept has rank 1. */
export function knownCodes({ lookup, codes }: TargetSearch): Select {
  const own = (name: string): Scalar => column(name, '_own');
  const validFirst = choose([{ when: isValid('_own'), result: integer(0) }], integer(1));
  const rank = rowNumber(
    [...preference(lookup, own('vocabulary_id')), validFirst, own('concept_id')],
    codeColumns(lookup).map((name) => column(name, '_codes')),
  );
  const on = all(
    equal(own('concept_code'), column(CODE, '_codes')),
    isInVocabulary(lookup, own('vocabulary_id')),
  );
  return {
    kind: 'select',
    columns: [
      ...passOn(codeColumns(lookup), '_codes'),
      ...passOn(['concept_id', 'domain_id', 'standard_concept'], '_own'),
      { name: '_rank', value: rank },
    ],
    from: { table: codes, as: '_codes' },
    joins: [{ kind: 'inner', input: vocabularyTable('concept', '_own'), on }],
  };
}

export function knownTargets({ lookup, roles }: TargetSearch, hasList: boolean): Select[] {
  const from = { table: { name: '_known' } };
  const known = (name: string): Scalar => column(name, '_known');
  const itself = (role: ConceptRole): Column[] =>
    targetColumns(lookup, '_known', text(role), known('concept_id'), known('domain_id'));
  const unlisted: Join[] = hasList
    ? [
        {
          kind: 'anti',
          input: { table: { name: '_listed' } },
          on: sameCode(lookup, '_known', '_listed'),
        },
      ]
    : [];
  const isStandard = (of: string): Scalar => equal(column('standard_concept', of), text('S'));

  const parts: Select[] = [];
  if (roles.has('source')) {
    parts.push({ kind: 'select', columns: itself('source'), from, where: IS_FIRST });
  }
  // A subset of the vocabulary may lack the row by which a standard concept maps to itself.
  if (roles.has('standard')) {
    const where = all(IS_FIRST, isStandard('_known'));
    parts.push({ kind: 'select', columns: itself('standard'), from, joins: unlisted, where });
  }

  const followed = [...roles].flatMap((role) => (role === 'source' ? [] : role));
  if (followed.length === 0) return parts;
  const relationship = column('relationship_id', '_link');
  const id = column('concept_id_2', '_link');
  const role = choose(
    followed.map((each) => ({
      when: equal(relationship, text(RELATIONSHIPS[each])),
      result: text(each),
    })),
  );
  const isFollowed = all(
    equal(column('concept_id_1', '_link'), known('concept_id')),
    call('in', relationship, ...followed.map((each) => text(RELATIONSHIPS[each]))),
    isValid('_link'),
  );
  // The checks after the load report a concept that a partial vocabulary lacks.
  const isUsable = call('or', isStandard('_target'), isNull(column('concept_id', '_target')));
  parts.push({
    kind: 'select',
    columns: targetColumns(lookup, '_known', role, id, column('domain_id', '_target')),
    from,
    joins: [
      { kind: 'inner', input: vocabularyTable('concept_relationship', '_link'), on: isFollowed },
      conceptJoin(id),
      ...unlisted,
    ],
    where: all(IS_FIRST, isUsable),
  });
  return parts;
}
