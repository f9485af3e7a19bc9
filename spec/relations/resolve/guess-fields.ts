import { JSON_FIELD } from '../../entities/json-source.ts';
import { namesIn } from '../../expression/tokens.ts';
import { groupBy } from '../../group-by.ts';
import { expressionsOfIncremental } from '../../incremental/incremental.ts';
import { bareField } from '../../mapping/bare-source.ts';
import { expressionsOfRule } from '../../mapping/field-rule.ts';
import type { SourceField, Spec, TableMapping } from '../../mapping/spec.ts';
import { expressionsOfStep } from '../step-expressions.ts';

/**
 * For a spec that does not describe its source: each name in it, which any table is believed to
 * have. The load asks the source only for the fields that it reads.
 */
export function guessFields({ mappings, relations = [] }: Spec): SourceField[] {
  const steps = [
    ...mappings.flatMap((mapping) => mapping.steps ?? []),
    ...relations.flatMap((relation) => (relation.kind === 'steps' ? relation.steps : [])),
  ];
  const expressions = [...steps.flatMap(expressionsOfStep), ...mappings.flatMap(expressionsIn)];
  const names = [...expressions.flatMap(namesIn), ...mappings.flatMap(fieldsNamedOutright)];
  const withoutAliases = names.map((name) => name.slice(name.lastIndexOf('.') + 1));
  return groupBy(withoutAliases, (name) => name.toLowerCase()).map(([name]) => bareField(name));
}

function expressionsIn({ key, where, preset, fields, incremental }: TableMapping): string[] {
  const ofPreset = preset ? [preset.person, preset.start, preset.end, ...preset.per] : [];
  return [
    ...expressionsOfIncremental(incremental),
    ...key,
    ...[where, ...ofPreset].filter((text) => text !== undefined),
    ...fields.flatMap(({ rule }) => (rule ? expressionsOfRule(rule) : [])),
  ];
}

function fieldsNamedOutright({ fields, preset }: TableMapping): string[] {
  const sources = fields.flatMap(({ arrows }) => arrows.map(({ source }) => source));
  return preset?.name === 'raw_json' ? [...sources, preset.json ?? JSON_FIELD.name] : sources;
}
