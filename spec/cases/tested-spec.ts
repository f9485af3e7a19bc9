import { fieldNamesOf, type Typed } from '../expression/typed.ts';
import { resolveSpec } from '../mapping/resolve/resolve-spec.ts';
import type { Fill, ReferenceFill, ResolvedMapping } from '../mapping/resolve/resolved-mapping.ts';
import { withRoutes } from '../mapping/resolve/with-routes.ts';
import type { SourcePlace, SourceTable, Spec } from '../mapping/spec.ts';
import { findByName } from '../names/find-by-name.ts';
import { type Pipeline, type Rows, rowsBehind } from '../relations/resolve/pipeline.ts';
import {
  isRequired,
  type TargetField,
  type TargetModel,
  type TargetTable,
} from '../target/target-model.ts';
import { hasSpecialMembers } from '../warehouse/special-members.ts';

/** A spec that can run, as test cases see it. */
export interface TestedSpec {
  readonly spec: Spec;
  readonly model: TargetModel;
  readonly mappings: readonly ResolvedMapping[];
  /** From the stem table to the event tables. */
  readonly routes: readonly ResolvedMapping[];
}

export interface Filter {
  /** The mapping's id or the relation's name, as in the ledger. */
  readonly owner: string;
  readonly text: string;
  /** The ledger's reason for a step. A mapping's `where` has none of its own. */
  readonly reason?: string;
  readonly condition: Typed;
  /** What the condition's fields belong to. */
  readonly table?: SourceTable;
}

export function testedSpec(spec: Spec, model: TargetModel): TestedSpec {
  const running = withRoutes(resolveSpec(spec, model), model);
  return {
    spec,
    model,
    mappings: running.filter(({ route }) => !route),
    routes: running.filter(({ route }) => route),
  };
}

export function rowsBehindMapping({ input }: ResolvedMapping): Rows[] {
  return rowsBehind(input ? [input] : []);
}

/** Whether a row is meant to find another by this reference. In a star, no reference stays empty. */
export function isNeeded({ field, table }: ReferenceFill): boolean {
  return isRequired(field) || (hasSpecialMembers(table) && !table.fields.includes(field));
}

/** Also through the stem table, and a group through its bridge. */
export function mappingsFilling({ mappings }: TestedSpec, table: string): ResolvedMapping[] {
  return mappings.filter(
    ({ target, routes, bridge }) =>
      target?.name === table ||
      bridge?.group.name === table ||
      routes?.some((it) => it.table === table),
  );
}

/** The names of the mappings and relations on which the rows of these mappings depend. */
export function ownersBehind(tested: TestedSpec, start: readonly ResolvedMapping[]): Set<string> {
  const found = new Set(start);
  for (const resolved of found) {
    const referenced = resolved.fills.flatMap((fill) =>
      fill.kind === 'reference' ? mappingsFilling(tested, fill.table.name) : [],
    );
    const read = rowsBehindMapping(resolved).flatMap((rows) => {
      if (rows.kind === 'events') return tested.mappings;
      return rows.kind === 'target' ? mappingsFilling(tested, rows.stored.name) : [];
    });
    for (const parent of [...referenced, ...read]) found.add(parent);
  }
  return new Set([...found].flatMap(pipelinesOf).map(([owner]) => owner));
}

/** The mapping's own steps and those of the relations that it reads, by their owner's name. */
export function pipelinesOf(resolved: ResolvedMapping): [owner: string, Pipeline][] {
  const relations = rowsBehindMapping(resolved).flatMap((rows): [string, Pipeline][] =>
    rows.kind === 'relation' ? [[rows.relation.name, rows.pipeline]] : [],
  );
  return resolved.input ? [...relations, [resolved.mapping.id, resolved.input]] : relations;
}

/** Those that the user wrote, and not a preset's. */
export function filtersOf({ spec }: TestedSpec, resolved: ResolvedMapping): Filter[] {
  const { mapping, where, input } = resolved;
  const written = spec.mappings.find(({ id }) => id === mapping.id);
  const steps = pipelinesOf(resolved).flatMap(([owner, pipeline]) =>
    pipeline.steps.flatMap((step): Filter[] => {
      if (step.kind !== 'filter' || step.written.kind !== 'filter') return [];
      const isOwn =
        written?.steps?.includes(step.written) || written?.where === step.written.condition;
      if (owner === mapping.id && !isOwn) return [];
      const { condition, reason, before: table } = step;
      return [{ owner, text: step.written.condition, reason, condition, table }];
    }),
  );
  if (!where) return steps;
  const own = { owner: mapping.id, text: mapping.where ?? '', condition: where };
  return [...steps, { ...own, table: input?.table }];
}

/** The field whose values a field of a relation passes on, if there is one. */
export function originOf(table: SourceTable | undefined, name: string): SourcePlace | undefined {
  return findByName(table?.fields ?? [], name)?.origin;
}

export function originsOf(table: SourceTable | undefined, value: Typed): SourcePlace[] {
  return fieldNamesOf(value).flatMap((name) => originOf(table, name) ?? []);
}

/** Where a rule's value ends up in a table. A field of the stem table has other names there. */
export function landingsOf(
  { routes }: TestedSpec,
  { target, routes: isStem }: ResolvedMapping,
  fill: Fill,
  table: TargetTable,
): TargetField[] {
  if (!isStem) return target === table ? [fill.field] : [];
  const arrows = routes.find((route) => route.target === table)?.mapping.fields ?? [];
  return arrows
    .filter((each) => each.arrows.some(({ source }) => source === fill.field.name))
    .flatMap((each) => findByName(table.fields, each.target) ?? []);
}
