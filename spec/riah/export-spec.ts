import { sumBy } from 'es-toolkit/math';
import { type Group, groupBy } from '../group-by.ts';
import type { SourceTable, Spec, TableMapping } from '../mapping/spec.ts';
import { orderedTargetTables } from '../mapping/target-order.ts';
import { findByName } from '../names/find-by-name.ts';
import { BUILT_IN_TARGET_IDS } from '../target/built-in-targets.ts';
import type { TargetModel, TargetTable } from '../target/target-model.ts';
import { isWarehouse } from '../warehouse/stars.ts';
import { exportMapping, hasRules } from './export-mapping.ts';
import { tablesWithRelations } from './export-relations.ts';
import { endsOf, mergeMappings } from './merge-repeats.ts';
import { riahModelName } from './model-names.ts';
import type { RiahProject, RiahTable } from './riah-project.ts';
import { withStandIns } from './stand-ins.ts';
import { writeProject } from './write-project.ts';

interface ExportedSpec {
  /** The file's content, for `JSON.stringify`. */
  readonly json: object;
  /** What Rabbit-in-a-Hat cannot express, and what became of it, a sentence each. */
  readonly remarks: readonly string[];
}

/** `model` is the spec's target, with its stem table if it has one. */
export function exportSpec(spec: Spec, model: TargetModel): ExportedSpec {
  const pairs = groupBy(spec.mappings, endsOf);
  const target = orderedTargetTables(spec, model).map((table) => exportTargetTable(table, spec));
  const isBuiltIn = typeof spec.target === 'string' && BUILT_IN_TARGET_IDS.includes(model.name);
  const project: RiahProject = {
    source: tablesWithRelations(spec, model).map((table) => exportSourceTable(table, target)),
    target,
    modelName: isBuiltIn ? riahModelName(model.name) : model.name,
    mappings: mergeMappings(
      pairs.flatMap((pair) => pair.map((mapping) => exportMapping(mapping, pair.length > 1))),
    ),
  };
  const whole = withStandIns(project);
  const remarks = [
    ...pairs.filter((pair) => pair.length > 1).map(mergedRemark),
    ...lossRemarks(spec, model, sizeOf(whole) > sizeOf(project)),
  ];
  return { json: writeProject(whole), remarks };
}

function lossRemarks(spec: Spec, model: TargetModel, hasStandIns: boolean): string[] {
  const remarks: string[] = [];
  if (spec.mappings.some(hasRules)) {
    remarks.push(
      'Rules, keys and filters are written out as logic. An import leaves them as text.',
    );
  }
  if (spec.relations || spec.mappings.some(({ steps, preset }) => steps || preset)) {
    remarks.push(
      'Relations are listed as source tables, and steps and presets are put into words.',
    );
  }
  if (isWarehouse(model) || spec.mappings.some(({ incremental }) => incremental)) {
    remarks.push('Kinds of table, grain, history and incremental loading are left out.');
  }
  if (spec.parameters) remarks.push('The declarations of parameters are left out.');
  if (hasStandIns) {
    remarks.push('The tables and fields that orphans lack are listed, and described as gone.');
  }
  if (spec.formerSource || spec.source.some(({ fields }) => fields.some(({ labels }) => labels))) {
    remarks.push('Code labels, and notes on fields that the source no longer has, are left out.');
  }
  return remarks;
}

function exportSourceTable(table: SourceTable, target: readonly RiahTable[]): RiahTable {
  const otherSide = table.stem ? findByName(target, table.name) : undefined;
  return {
    ...table,
    fields: table.fields.map((field) => ({
      ...field,
      required: findByName(otherSide?.fields ?? [], field.name)?.required ?? false,
    })),
  };
}

function exportTargetTable(table: TargetTable, spec: Spec): RiahTable {
  const note = findByName(spec.targetNotes, table.name);
  return {
    name: table.name,
    description: table.description ?? '',
    comment: note?.comment ?? '',
    stem: findByName(spec.source, table.name)?.stem ?? false,
    fields: table.fields.map(({ name, type, required, description = '' }) => ({
      name,
      type: type.toUpperCase(),
      required,
      description,
      comment: findByName(note?.fields ?? [], name)?.comment ?? '',
    })),
  };
}

function mergedRemark(pair: Group<TableMapping>): string {
  const [{ from, to }] = pair;
  return `The ${pair.length} mappings from "${from}" to "${to}" became one. Each note starts with its mapping's name.`;
}

function sizeOf({ source, target }: RiahProject): number {
  return sumBy([...source, ...target], (table) => 1 + table.fields.length);
}
