import type { ReactNode } from 'react';
import { setRule } from '../../../spec/mapping/edits/field-mappings.ts';
import { findFieldMapping } from '../../../spec/mapping/find-mapping.ts';
import type { FieldMapping, Rule, TableMapping } from '../../../spec/mapping/spec.ts';
import type { TargetField } from '../../../spec/target/target-model.ts';
import { ConceptHints } from '../../concepts/concept-hints.tsx';
import { edit } from '../../project/project.ts';
import { useActiveValue, withEntry } from './value-map.ts';

/** The concepts that fit a field. One can be picked where that takes no other rule away. */
export function ConceptPicker({
  mapping,
  field,
}: {
  mapping: TableMapping;
  field: TargetField;
}): ReactNode {
  const ruleWith = placeForConcept(findFieldMapping(mapping, field.name), useActiveValue());
  const place = { mapping: mapping.id, target: field.name };
  return (
    <ConceptHints
      field={field}
      onPick={ruleWith && ((id) => edit((spec) => setRule(spec, place, ruleWith(id))))}
    />
  );
}

function placeForConcept(
  mapped: FieldMapping | undefined,
  activeValue: string | undefined,
): ((id: string) => Rule) | undefined {
  const rule = mapped?.rule;
  if (rule?.kind === 'values' && activeValue !== undefined) {
    return (id) => withEntry(rule, activeValue, id);
  }
  const isFree = !rule && !mapped?.arrows.length;
  return isFree || rule?.kind === 'constant' ? (value) => ({ kind: 'constant', value }) : undefined;
}
