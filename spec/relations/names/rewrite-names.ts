import { groupBy } from '../../group-by.ts';
import { mapRuleExpressions } from '../../mapping/field-rule.ts';
import { mergeNotes } from '../../mapping/merge-notes.ts';
import type { FieldMapping, Spec, TableMapping } from '../../mapping/spec.ts';
import type { Relation, Step } from '../relation.ts';
import { mapExpressions } from '../step-expressions.ts';
import { joinAlias } from '../table-names.ts';
import { type NameScope, NameScopes } from './name-scopes.ts';

/** Where in a spec something is named. */
export interface Use {
  readonly owner: { readonly mapping: string } | { readonly relation: string };
  /** `rows`: it decides which rows there are, as a key, a filter or a step does. */
  readonly role: 'from' | 'rows' | 'field';
}

export interface Rewriter {
  readonly table: (name: string, use: Use) => string;
  /** A field's name as an arrow has it. */
  readonly field: (name: string, scope: NameScope, use: Use) => string;
  readonly expression: (text: string, scope: NameScope, use: Use) => string;
}

interface Walk {
  readonly rewriter: Rewriter;
  readonly scopes: NameScopes;
}

/** Visits each table, field and expression that the mappings and the relations name. */
export function rewriteNames(
  spec: Spec,
  given: Partial<Rewriter>,
  scopes = new NameScopes(spec),
): Spec {
  const same = (text: string): string => text;
  const walk = { rewriter: { table: same, field: same, expression: same, ...given }, scopes };
  return {
    ...spec,
    relations: spec.relations?.map((relation) => inRelation(relation, walk)),
    mappings: spec.mappings.map((mapping) => inMapping(mapping, walk)),
  };
}

function inRelation(relation: Relation, walk: Walk): Relation {
  if (relation.kind === 'sql') return relation;
  const use: Use = { owner: { relation: relation.name }, role: 'rows' };
  const steps = inSteps(relation.from, relation.steps, use, walk);
  return { ...relation, from: walk.rewriter.table(relation.from, use), steps };
}

function inMapping(mapping: TableMapping, walk: Walk): TableMapping {
  const { id, from, steps, preset, key, where, incremental } = mapping;
  const { rewriter, scopes } = walk;
  const use = (role: Use['role']): Use => ({ owner: { mapping: id }, role });
  const afterSteps = scopes.after(scopes.of(from), steps ?? []);
  const afterPreset = scopes.inFields(afterSteps, mapping);
  // What a step has dropped is found among the first rows.
  const anywhere: NameScope = (name) =>
    afterPreset(name).length > 0 ? afterPreset(name) : scopes.of(from)(name);
  const early = (text: string): string => rewriter.expression(text, afterSteps, use('rows'));
  const tracked = (text: string): string => rewriter.expression(text, anywhere, use('rows'));

  return {
    ...mapping,
    from: rewriter.table(from, use('from')),
    steps: steps && inSteps(from, steps, use('rows'), walk),
    preset: preset && {
      ...preset,
      person: preset.person && early(preset.person),
      start: preset.start && early(preset.start),
      end: preset.end && early(preset.end),
      per: preset.per.map(early),
      gap: preset.gap && early(preset.gap),
    },
    key: key.map((text) => rewriter.expression(text, afterPreset, use('rows'))),
    where: where && early(where),
    incremental: incremental && {
      ...incremental,
      columns: incremental.columns.map(tracked),
      per: incremental.per.map(tracked),
      voidedWhen: incremental.voidedWhen && tracked(incremental.voidedWhen),
    },
    fields: mapping.fields.map((field) => inField(field, afterPreset, use('field'), rewriter)),
  };
}

function inSteps(from: string, steps: readonly Step[], use: Use, walk: Walk): Step[] {
  const { scopes, rewriter } = walk;
  let scope = scopes.of(from);
  return steps.map((step) => {
    const inside = scopes.inside(scope, step);
    scope = scopes.after(scope, [step]);
    return inTables(inExpressions(step, inside, use, walk), use, rewriter);
  });
}

function inExpressions(step: Step, scope: NameScope, use: Use, { rewriter, scopes }: Walk): Step {
  if (step.kind !== 'derive') {
    return mapExpressions(step, (text) => rewriter.expression(text, scope, use));
  }
  // Each value can name those before it.
  const values = step.values.map(({ name, expression }, at) => ({
    name,
    expression: rewriter.expression(expression, scopes.withMade(scope, step, at), use),
  }));
  return { ...step, values };
}

function inTables(step: Step, use: Use, rewriter: Rewriter): Step {
  if (step.kind === 'union') {
    return { ...step, tables: step.tables.map((table) => rewriter.table(table, use)) };
  }
  if (step.kind !== 'join') return step;
  // The joined fields keep their prefix, whatever becomes of the table's name.
  const moved = { ...step, table: rewriter.table(step.table, use) };
  return joinAlias(moved) === joinAlias(step) ? moved : { ...moved, as: joinAlias(step) };
}

function inField(
  field: FieldMapping,
  scope: NameScope,
  use: Use,
  rewriter: Rewriter,
): FieldMapping {
  const moved = field.arrows.map((arrow) => ({
    ...arrow,
    source: rewriter.field(arrow.source, scope, use),
  }));
  const arrows = groupBy(moved, ({ source }) => source).map((same) => ({
    source: same[0].source,
    ...mergeNotes(same),
  }));
  const inText = (text: string): string => rewriter.expression(text, scope, use);
  return { ...field, arrows, rule: field.rule && mapRuleExpressions(field.rule, inText) };
}
