import { isError, type Problem } from '../../../spec/mapping/check/problem.ts';
import { effectiveRule } from '../../../spec/mapping/field-rule.ts';
import type { Rule, TableMapping } from '../../../spec/mapping/spec.ts';
import { findByName, sameName } from '../../../spec/names/find-by-name.ts';
import type { TargetField } from '../../../spec/target/target-model.ts';
import { fillSentence } from '../../../spec/warehouse/field-sentences.ts';
import type { Arrow, Board, Box, Ends } from '../canvas/board.ts';
import { type MapContext, targetTableOf } from '../map-context.ts';
import { shownInput } from '../shown-source.ts';
import { isFilled, isFilledByPreset, unmappedRequired } from '../unmapped-required.ts';
import { arrowState } from './arrow-state.ts';

export function fieldArrowId({ source, target }: Ends): string {
  return JSON.stringify([source, target]);
}

export function endsOfFieldArrow(id: string): Ends {
  const [source, target] = JSON.parse(id);
  return { source, target };
}

export function problemsOfField(problems: readonly Problem[], target: string): Problem[] {
  return problems.filter(({ place }) => 'target' in place && sameName(place.target, target));
}

export function fieldBoard(context: MapContext, mapping: TableMapping): Board {
  const table = targetTableOf(context, mapping);
  const targetFields = table?.fields ?? [];
  const problems = context.problemsOf(mapping.id);
  const byTarget = new Map(mapping.fields.map((field) => [field.target.toLowerCase(), field]));
  const resolved = context.resolved.get(mapping.id);
  const numbered = resolved?.id?.isNumbered ? resolved.id.field.name : undefined;
  const missing = new Set(unmappedRequired(resolved).map(({ name }) => name));

  const arrows = mapping.fields.flatMap((field) => {
    const target = findByName(targetFields, field.target)?.name ?? field.target;
    const own = problemsOfField(problems, target);
    const canRun = target === numbered || effectiveRule(field) !== undefined;
    return field.arrows.map((arrow): Arrow => {
      const ends = { source: arrow.source, target };
      return { id: fieldArrowId(ends), ...ends, state: arrowState(arrow, own, canRun) };
    });
  });

  function flagOf(field: TargetField): Box['flag'] {
    if (missing.has(field.name)) return { tone: 'warning', text: 'Required, and not mapped yet' };
    const own = problemsOfField(problems, field.name);
    const error = own.find(isError);
    if (error) return { tone: 'danger', text: error.message };
    // Prose shows in its dashed arrow. What the profile found has no other sign.
    const warning = own.find(({ fixes }) => fixes);
    return warning && { tone: 'warning', text: warning.message };
  }

  const used = new Set(arrows.map((arrow) => arrow.source));
  const source = shownInput(context, mapping).fields.map(
    ({ name, description, type, optional }): Box => ({
      name,
      description,
      note: `${optional ? 'optional ' : ''}${type.toLowerCase()}`,
      isMapped: used.has(name) || mapping.key.includes(name),
      isKey: mapping.key.includes(name),
    }),
  );

  function noteOn(field: TargetField): string {
    const { name, type, history = 1 } = field;
    const isWarrens =
      table && !byTarget.has(name.toLowerCase()) && fillSentence(field, table, context.model);
    if (isWarrens) return 'by Warren';
    if (isFilledByPreset(resolved, mapping, name)) return 'by the preset';
    const constant = constantOf(byTarget.get(name.toLowerCase())?.rule);
    const kept = history > 1 ? `history ${history}, ` : '';
    return constant ?? (name === numbered ? 'numbered' : kept + type);
  }

  const target = targetFields.map(
    (field): Box => ({
      name: field.name,
      description: field.description,
      note: noteOn(field),
      isMapped: resolved !== undefined && isFilled(field, resolved),
      isKey: field.primaryKey,
      flag: flagOf(field),
    }),
  );
  return { noun: 'field', boxes: { source, target }, arrows };
}

/** A constant has no arrow, so the box itself shows it. */
function constantOf(rule: Rule | undefined): string | undefined {
  return rule?.kind === 'constant' ? `= ${rule.value ?? 'NULL'}` : undefined;
}
