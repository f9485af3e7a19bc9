import type { Problem } from '../../mapping/check/problem.ts';
import { didYouMean } from '../../names/did-you-mean.ts';
import { findByName, sameName } from '../../names/find-by-name.ts';
import { namesOf } from '../../names/named.ts';
import { idFieldOf } from '../../target/id-field.ts';
import type { TargetField, TargetModel, TargetTable } from '../../target/target-model.ts';
import { holds, isMart, isOfKind, kindPhrase, MEMBER_KINDS, WHOLE } from '../model-settings.ts';
import { fieldError, tableError } from './model-problem.ts';

export function checkReferences(table: TargetTable, model: TargetModel): Problem[] {
  const pairing = [...bridgeFaults(table, model), ...groupFaults(table, model)];
  return [
    ...pairing.map((message) => tableError(table, message)),
    ...table.fields.flatMap((field) =>
      referenceFaults(field, table, model).map((message) => fieldError(table, field, message)),
    ),
  ];
}

function referenceFaults(field: TargetField, table: TargetTable, model: TargetModel): string[] {
  const { references } = field;
  if (!references) {
    return (['cardinality', 'view'] as const)
      .filter((setting) => field[setting])
      .map((setting) => `"${setting}" goes with "references". Add that, or remove it.`);
  }
  const parent = findByName(model.tables, references.table);
  // A plain model may be an excerpt, which points to tables that it leaves out, such as `concept`.
  if (!table.kind && !parent?.kind && references.field) return [];
  if (!parent) {
    const remedy = didYouMean(references.table, model.tables) || ' Name one that is.';
    return [`It references "${references.table}", which is not a table of the model.${remedy}`];
  }
  if (isMart(parent)) {
    return [
      `${parent.name} is ${kindPhrase(parent.kind)}, which has no ids. Reference another table.`,
    ];
  }
  const id = idFieldOf(parent, model);
  if (isOfKind(parent, MEMBER_KINDS)) return id ? memberFaults(field, parent, id) : [];
  const { field: key } = references;
  if (key ? findByName(parent.fields, key) : id) return [];
  return key
    ? [`It references "${key}", which is not a field of ${parent.name}. Name one that is.`]
    : [`${parent.name} has no id to reference. Mark one of its fields as its primary key.`];
}

function memberFaults(field: TargetField, parent: TargetTable, id: TargetField): string[] {
  const named = field.references?.field;
  if (named && !sameName(named, id.name)) {
    return [`It references ${named}. Reference ${parent.name} by its surrogate key, ${id.name}.`];
  }
  return holds(field, WHOLE) ? [] : [`It holds an id of ${parent.name}. Make it ${WHOLE.phrase}.`];
}

function parentsOf({ fields }: TargetTable, model: TargetModel): (TargetTable | undefined)[] {
  return fields.flatMap(({ references }) =>
    references ? [findByName(model.tables, references.table)] : [],
  );
}

function bridgeFaults(table: TargetTable, model: TargetModel): string[] {
  if (table.kind !== 'bridge') return [];
  const parents = parentsOf(table, model);
  const groups = parents.filter((parent) => parent?.kind === 'group');
  if (parents.includes(undefined) || (parents.length === 2 && groups.length === 1)) return [];
  return [
    'A bridge joins groups to their members. Give it two fields with "references": one to a table of the kind "group", and one to the members’ dimension.',
  ];
}

function groupFaults(table: TargetTable, model: TargetModel): string[] {
  if (table.kind !== 'group') return [];
  const bridges = model.tables.filter(
    (each) => each.kind === 'bridge' && parentsOf(each, model).includes(table),
  );
  if (bridges.length === 1) return [];
  return bridges.length === 0
    ? ['A group is made from its bridge, and has none. Add a bridge that references it.']
    : [
        `A group has one bridge, and this has ${namesOf(bridges).join(' and ')}. Give each its own group.`,
      ];
}

/** Several references may share a view, if it is a view of the same table. */
export function checkViews(model: TargetModel): Problem[] {
  const shown = new Map<string, string>();
  return model.tables.flatMap((table) =>
    table.fields.flatMap((field) => {
      const { view, references } = field;
      if (!view || !references) return [];
      const earlier = shown.get(view.toLowerCase()) ?? references.table;
      shown.set(view.toLowerCase(), earlier);
      const isTable = model.tables.some(({ name }) => sameName(name, view));
      if (!isTable && sameName(earlier, references.table)) return [];
      const other = isTable ? 'a table' : `a view of ${earlier}`;
      return [
        fieldError(table, field, `Its view ${view} has the name of ${other}. Choose another.`),
      ];
    }),
  );
}
