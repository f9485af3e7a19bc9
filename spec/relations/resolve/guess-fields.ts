import { JSON_FIELD } from '../../entities/json-source.ts';
import { namesIn } from '../../expression/tokens.ts';
import { groupBy } from '../../group-by.ts';
import { expressionsOfIncremental } from '../../incremental/incremental.ts';
import { expressionOf } from '../../mapping/field-rule.ts';
import type { SourceField, Spec } from '../../mapping/spec.ts';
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
  const expressions = mappings.flatMap(({ key, where, preset, fields, incremental }) => [
    ...expressionsOfIncremental(incremental),
    ...[...key, where, preset?.person, preset?.start, preset?.end, ...(preset?.per ?? [])],
    ...fields.map(({ rule }) => expressionOf(rule)),
    ...fields.map(({ rule }) => (rule?.kind === 'reference' ? rule.at : undefined)),
  ]);
  const names = [
    ...[...steps.flatMap(expressionsOfStep), ...expressions].flatMap((text) => namesIn(text ?? '')),
    ...mappings.flatMap(({ fields }) =>
      fields.flatMap(({ arrows }) => arrows.map((a) => a.source)),
    ),
    ...mappings.flatMap(({ preset }) =>
      preset?.name === 'raw_json' ? (preset.json ?? JSON_FIELD.name) : [],
    ),
  ].map((name) => name.slice(name.lastIndexOf('.') + 1));
  return groupBy(names, (name) => name.toLowerCase()).map(([name]) => ({
    name,
    type: '',
    description: '',
    comment: '',
  }));
}
