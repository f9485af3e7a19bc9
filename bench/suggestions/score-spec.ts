import type { Spec } from '../../spec/mapping/spec.ts';
import { draftSpec } from '../../spec/suggest/draft-spec.ts';
import { suggestFields } from '../../spec/suggest/suggest-fields.ts';
import { suggestTables } from '../../spec/suggest/suggest-tables.ts';
import type { TargetModel } from '../../spec/target/target-model.ts';

interface Outcome {
  readonly mapping: string;
  readonly field: string;
  readonly drawn: readonly string[];
  readonly suggested: readonly string[];
  /** The arrows that `--apply` draws from it. */
  readonly applied: readonly string[];
}

interface Score {
  /** Source fields that the analyst mapped, and those with a right target first and in five. */
  readonly fields: number;
  readonly first: number;
  readonly inFive: number;
  /** Confident arrows from those fields, and how many the analyst drew too. */
  readonly confident: number;
  readonly right: number;
  /** Confident arrows from fields that the analyst left without any. */
  readonly unmapped: number;
}

/** Keeps the table arrows and hides all else, prose included. The stem table's own arrows stay out. */
export function outcomesOf(whole: Spec, model: TargetModel): Outcome[] {
  const stem = whole.source.find((table) => table.stem)?.name;
  const own = whole.mappings.filter(({ from }) => from !== stem);
  const mappings = own.map((it) => ({ ...it, fields: [], logic: '', comment: '' }));
  const source = whole.source.map((table) => ({
    ...table,
    fields: table.fields.map((field) => ({ ...field, comment: '' })),
  }));
  const knowledge = { spec: { ...whole, source, mappings }, model };
  const drafted = draftSpec(knowledge).spec.mappings;

  return mappings.flatMap((mapping, at) => {
    const { fields } = suggestFields(knowledge, mapping);
    const names = source.find(({ name }) => name === mapping.from)?.fields ?? [];
    return names.map(({ name }) => {
      const targetsIn = (list: Spec['mappings']): string[] =>
        (list[at]?.fields ?? [])
          .filter(({ arrows }) => arrows.some((arrow) => arrow.source === name))
          .map(({ target }) => target.toLowerCase());
      const suggested = fields.filter(({ sourceField }) => sourceField === name);
      return {
        mapping: mapping.id,
        field: name,
        drawn: targetsIn(own),
        suggested: suggested.map(({ targetField }) => targetField.toLowerCase()),
        applied: targetsIn(drafted),
      };
    });
  });
}

export function scoreOf(outcomes: readonly Outcome[]): Score {
  const mapped = outcomes.filter(({ drawn }) => drawn.length > 0);
  const within = (count: number): number =>
    mapped.filter(({ drawn, suggested }) =>
      suggested.slice(0, count).some((it) => drawn.includes(it)),
    ).length;
  const confident = mapped.flatMap(({ applied }) => applied).length;
  return {
    fields: mapped.length,
    first: within(1),
    inFive: within(5),
    confident,
    right: mapped.flatMap(({ applied, drawn }) => applied.filter((it) => drawn.includes(it)))
      .length,
    unmapped: outcomes.flatMap(({ applied }) => applied).length - confident,
  };
}

/** Hides the table arrows too, and counts the mapped source tables that get a right target. */
export function scoreTables(
  whole: Spec,
  model: TargetModel,
): Pick<Score, 'fields' | 'first' | 'inFive'> {
  const suggestions = suggestTables({ spec: { ...whole, mappings: [] }, model });
  const outcomes = whole.source
    .filter(({ stem }) => !stem)
    .map(({ name }) => ({
      mapping: name,
      field: name,
      drawn: whole.mappings.filter(({ from }) => from === name).map(({ to }) => to),
      suggested: suggestions.filter((it) => it.sourceTable === name).map((it) => it.targetTable),
      applied: [],
    }));
  return scoreOf(outcomes);
}
