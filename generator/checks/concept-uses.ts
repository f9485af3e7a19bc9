import { holdsConcepts } from '../../spec/concepts/concept-field.ts';
import type { TargetField } from '../../spec/target/target-model.ts';
import { holds, WHOLE } from '../../spec/warehouse/model-settings.ts';
import type { Query, Select } from '../plan/tree/nodes.ts';
import { unionOf } from '../plan/tree/queries.ts';
import { call, column, columns, equal, integer, passOn } from '../plan/tree/scalars.ts';
import type { CheckedTable, CheckScope } from './check.ts';
import { own, ownRows } from './count-failures.ts';

export interface ConceptField {
  readonly table: string;
  readonly field: TargetField;
}

/** How often one field holds one concept, with what the vocabulary says of it, if anything. */
export interface ConceptUse {
  /** The field's place in the list. */
  readonly place: number;
  readonly id: number;
  readonly row_count: number;
  readonly domain_id?: string | null;
  readonly standard_concept?: string | null;
  readonly invalid_reason?: string | null;
}

/** A model that loads a concept table of its own has plain foreign keys to it. */
function conceptFieldsOf({ filled }: CheckedTable, { tables }: CheckScope): TargetField[] {
  return filled.filter(
    (field) =>
      holdsConcepts(field) &&
      holds(field, WHOLE) &&
      !tables.has(field.references?.table ?? 'concept'),
  );
}

/** One pass over each table, and one over the vocabulary. Concept 0 is left out. */
export function planConceptUses(
  loaded: readonly CheckedTable[],
  scope: CheckScope,
  hasVocabulary: boolean,
): { readonly fields: readonly ConceptField[]; readonly query: Query } | undefined {
  const fields: ConceptField[] = [];
  const steps: { name: string; query: Query }[] = [];
  const uses: Select[] = [];
  for (const checked of loaded) {
    const concepts = conceptFieldsOf(checked, scope);
    if (concepts.length === 0) continue;
    const name = `_combinations_${steps.length}`;
    steps.push({ name, query: combinations(checked, concepts) });
    for (const field of concepts) {
      uses.push(usesOf(field, fields.length, name));
      fields.push({ table: checked.table.name, field });
    }
  }
  if (uses.length === 0) return undefined;

  steps.push({ name: '_uses', query: unionOf(uses) });
  const facts = ['domain_id', 'standard_concept', 'invalid_reason'];
  const result: Select = {
    kind: 'select',
    keepsAll: true,
    columns: hasVocabulary ? passOn(facts, '_concept') : [],
    from: { table: { name: '_uses' } },
    joins: hasVocabulary
      ? [
          {
            kind: 'left',
            input: { table: { area: 'vocabulary', name: 'concept' }, as: '_concept' },
            on: equal(column('concept_id', '_concept'), column('id', '_uses')),
          },
        ]
      : [],
  };
  return { fields, query: { kind: 'with', steps, result } };
}

function combinations(checked: CheckedTable, fields: readonly TargetField[]): Select {
  return {
    kind: 'select',
    columns: [
      ...fields.map((field) => ({ name: field.name, value: own(field) })),
      { name: '_rows', value: call('count') },
    ],
    from: ownRows(checked),
    groupBy: fields.map(own),
  };
}

function usesOf(field: TargetField, place: number, step: string): Select {
  const id = column(field.name);
  return {
    kind: 'select',
    columns: columns({ place: integer(place), id, row_count: call('sum', column('_rows')) }),
    from: { table: { name: step } },
    where: call('<>', id, integer(0)),
    groupBy: [id],
  };
}
