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

/** Visits each table, field and expression that the mappings and the relations name. */
export function rewriteNames(
  spec: Spec,
  given: Partial<Rewriter>,
  scopes = new NameScopes(spec),
): Spec {
  const same = (text: string): string => text;
  const rewriter: Rewriter = { table: same, field: same, expression: same, ...given };

  const inSteps = (from: string, steps: readonly Step[], use: Use): Step[] => {
    let scope = scopes.of(from);
    return steps.map((step) => {
      const inside = scopes.inside(scope, step);
      scope = scopes.after(scope, [step]);
      return withTables(inStep(step, inside, use), use);
    });
  };
  const inStep = (step: Step, scope: NameScope, use: Use): Step => {
    if (step.kind !== 'derive') {
      return mapExpressions(step, (text) => rewriter.expression(text, scope, use));
    }
    const values = step.values.map(({ name, expression }, at) => ({
      name,
      expression: rewriter.expression(expression, scopes.withMade(scope, step, at), use),
    }));
    return { ...step, values };
  };
  const withTables = (step: Step, use: Use): Step => {
    if (step.kind === 'union') {
      return { ...step, tables: step.tables.map((table) => rewriter.table(table, use)) };
    }
    if (step.kind !== 'join') return step;
    // The joined fields keep their prefix, whatever becomes of the table's name.
    const moved = { ...step, table: rewriter.table(step.table, use) };
    return joinAlias(moved) === joinAlias(step) ? moved : { ...moved, as: joinAlias(step) };
  };

  const inRelation = (relation: Relation): Relation => {
    if (relation.kind === 'sql') return relation;
    const use: Use = { owner: { relation: relation.name }, role: 'rows' };
    const steps = inSteps(relation.from, relation.steps, use);
    return { ...relation, from: rewriter.table(relation.from, use), steps };
  };

  const inMapping = (mapping: TableMapping): TableMapping => {
    const { id, from, steps, preset, key, where, incremental } = mapping;
    const use = (role: Use['role']): Use => ({ owner: { mapping: id }, role });
    const movedFrom = rewriter.table(from, use('from'));
    const stepped = scopes.after(scopes.of(from), steps ?? []);
    const last = scopes.inFields(stepped, mapping);
    const early = (text: string): string => rewriter.expression(text, stepped, use('rows'));
    // What a step has dropped is found among the first rows.
    const anywhere: NameScope = (name) =>
      last(name).length > 0 ? last(name) : scopes.of(from)(name);
    const tracked = (text: string): string => rewriter.expression(text, anywhere, use('rows'));
    return {
      ...mapping,
      from: movedFrom,
      steps: steps && inSteps(from, steps, use('rows')),
      preset: preset && {
        ...preset,
        person: preset.person && early(preset.person),
        start: preset.start && early(preset.start),
        end: preset.end && early(preset.end),
        per: preset.per.map(early),
        gap: preset.gap && early(preset.gap),
      },
      key: key.map((text) => rewriter.expression(text, last, use('rows'))),
      where: where && early(where),
      incremental: incremental && {
        ...incremental,
        columns: incremental.columns.map(tracked),
        per: incremental.per.map(tracked),
        voidedWhen: incremental.voidedWhen && tracked(incremental.voidedWhen),
      },
      fields: mapping.fields.map((field) => inField(field, last, use('field'))),
    };
  };

  const inField = (field: FieldMapping, scope: NameScope, use: Use): FieldMapping => {
    const moved = field.arrows.map((arrow) => ({
      ...arrow,
      source: rewriter.field(arrow.source, scope, use),
    }));
    const arrows = groupBy(moved, ({ source }) => source).map((same) => ({
      source: same[0].source,
      ...mergeNotes(same),
    }));
    const rule =
      field.rule && mapRuleExpressions(field.rule, (text) => rewriter.expression(text, scope, use));
    return { ...field, arrows, rule };
  };

  return {
    ...spec,
    relations: spec.relations?.map(inRelation),
    mappings: spec.mappings.map(inMapping),
  };
}
