import { findByName, sameName } from '../../names/find-by-name.ts';
import type { TargetModel } from '../../target/target-model.ts';
import { hasSpecialMembers } from '../../warehouse/special-members.ts';
import { findFieldMapping, findMapping } from '../find-mapping.ts';
import type { ArrowEnds } from '../place.ts';
import type { Spec } from '../spec.ts';
import { addArrow, setRule } from './field-mappings.ts';

/**
 * An arrow as the user draws it. Where it is the first into a foreign key, and the other table's
 * ids are numbered from a natural key, a copy would point to the wrong rows: it becomes a reference.
 */
export function drawArrow(spec: Spec, model: TargetModel, ends: ArrowEnds): Spec {
  const drawn = addArrow(spec, ends);
  const mapping = findMapping(spec, ends.mapping);
  if (!mapping) return drawn;
  const earlier = findFieldMapping(mapping, ends.target);
  if (earlier?.rule || earlier?.arrows.length) return drawn;

  const fields = findByName(model.tables, mapping.to)?.fields ?? [];
  const table = findByName(fields, ends.target)?.references?.table;
  const isKeyed = spec.mappings.some(({ to, key }) => key.length > 0 && sameName(to, table ?? ''));
  const parent = findByName(model.tables, table ?? '');
  const isMember = parent && hasSpecialMembers(parent);
  return table && (isKeyed || isMember)
    ? setRule(drawn, ends, { kind: 'reference', table })
    : drawn;
}
