import { findByName } from '../../names/find-by-name.ts';
import { parseFieldType } from '../../target/field-type.ts';
import type { TargetField, TargetModel } from '../../target/target-model.ts';
import { kindPhrase } from '../../warehouse/model-settings.ts';
import { addArrow } from '../edits/field-mappings.ts';
import { shortestOrder } from '../edits/reorder.ts';
import { addStem, stemOf } from '../edits/stem.ts';
import { findFieldMapping } from '../find-mapping.ts';
import type { Spec, SpecTarget } from '../spec.ts';
import { orderedTargetTables } from '../target-order.ts';
import { withStemTable } from '../with-stem-table.ts';
import { firstCdmName } from './cdm-renames.ts';
import type { Change, Refit } from './change.ts';
import { compareTables } from './compare-tables.ts';
import { type Renames, renameInTarget } from './renames.ts';
import { replaceSource } from './replace-source.ts';

/** A model, and what a spec says to name it. */
export interface TargetChoice {
  readonly target: SpecTarget;
  readonly model: TargetModel;
}

/** The spec on another model. `current` is the one that it has now, with its stem table. */
export function switchTarget(spec: Spec, current: TargetModel, choice: TargetChoice): Refit {
  const model = withStemTable(choice.model, spec);
  const { changes, renames } = compareTables(current.tables, model.tables, {
    formerName: firstCdmName,
    retyped,
  });
  const renamed = { ...renameInTarget(spec, renames), target: choice.target };

  // An imported model holds the order that its user gave it, which must outlive the model.
  const shown = typeof spec.target === 'string' ? [] : orderedTargetTables(spec, current);
  const tables = shown.flatMap(({ name }) => findByName(model.tables, renames.table(name)) ?? []);
  const targetOrder =
    tables.length > 0
      ? shortestOrder([...new Set([...tables, ...model.tables])], model.tables)
      : renamed.targetOrder;

  return {
    spec: refitStem({ ...renamed, targetOrder }, choice.model, changes),
    changes: [...changes, ...kindChanges(current, model, renames)],
  };
}

function kindChanges(current: TargetModel, model: TargetModel, renames: Renames): Change[] {
  return current.tables.flatMap(({ name, kind }): Change[] => {
    const after = findByName(model.tables, renames.table(name));
    if (!after || after.kind === kind) return [];
    return [
      { kind: 'retyped', table: name, detail: `${kindPhrase(kind)} to ${kindPhrase(after.kind)}` },
    ];
  });
}

/** The stem table's source side follows the model, and feeds the fields that the model adds. */
function refitStem(spec: Spec, model: TargetModel, changes: readonly Change[]): Spec {
  const fresh = addStem({ ...spec, source: [], mappings: [] }, model);
  const stem = stemOf(fresh);
  if (!stem || !stemOf(spec)) return spec;
  const isNew = (table: string, field: string): boolean =>
    changes.some((each) => each.kind === 'added' && each.table === table && each.field === field);

  const newArrows = spec.mappings.flatMap((mapping) => {
    const fixed = fresh.mappings.find(({ from, to }) => from === mapping.from && to === mapping.to);
    return (fixed?.fields ?? [])
      .filter(({ target }) => isNew(mapping.to, target) && !findFieldMapping(mapping, target))
      .flatMap(({ target, arrows }) =>
        arrows.map(({ source }) => ({ mapping: mapping.id, source, target })),
      );
  });
  const source = spec.source.map((table) => (table.stem ? stem : table));
  return newArrows.reduce(addArrow, replaceSource(spec, source, firstCdmName).spec);
}

function retyped(before: TargetField, after: TargetField): string | undefined {
  const meaning = ({ type, required, history = 1 }: TargetField): string =>
    JSON.stringify([parseFieldType(type), required, history]);
  const spell = ({ type, required, history = 1 }: TargetField): string =>
    `${required ? 'required ' : ''}${type}${history > 1 ? ` with history ${history}` : ''}`;
  return meaning(before) === meaning(after) ? undefined : `${spell(before)} to ${spell(after)}`;
}
