import { groupsByKey } from '../../../group-by.ts';
import type { TableProfile } from '../../../profile/scan-report.ts';
import { catalogueOf } from '../../../relations/tables.ts';
import type { TargetModel } from '../../../target/target-model.ts';
import { expressionOf } from '../../field-rule.ts';
import { inputProfile, type Profiles, profileNamed } from '../../input-profile.ts';
import { resolveSpec } from '../../resolve/resolve-spec.ts';
import { type Fill, inputsOf, type ResolvedMapping } from '../../resolve/resolved-mapping.ts';
import type { Spec, TableMapping } from '../../spec.ts';
import type { Problem } from '../problem.ts';
import { checkFilters } from './check-filters.ts';
import { checkFit } from './check-fit.ts';
import { checkLiterals } from './check-literals.ts';
import { checkKey } from './check-repeats.ts';
import { checkSource } from './check-source.ts';
import { checkSteps } from './check-steps.ts';
import { checkValueMap } from './check-value-maps.ts';

/** The warnings that the report gives rise to. `profiles` has all its tables, with or without values. */
export function checkProfile(spec: Spec, model: TargetModel, profiles: Profiles): Problem[] {
  const mappings = resolveSpec(spec, model);
  const readers = groupsByKey(mappings, ({ mapping }) => mapping.from);
  const ofRelations = catalogueOf(spec, model).relations.flatMap((rows) => {
    if (rows.kind !== 'relation' || rows.relation.kind !== 'steps') return [];
    const place = { kind: 'source-table', table: rows.relation.name } as const;
    return checkSteps(rows.pipeline, place, rows.relation.steps, profiles);
  });
  const ofMappings = spec.mappings.flatMap((written, at) => {
    const resolved = mappings[at];
    return resolved
      ? checkMapping(written, resolved, readers.get(resolved.mapping.from) ?? [], profiles)
      : [];
  });
  return [...checkSource(spec, mappings, profiles), ...ofRelations, ...ofMappings];
}

/** The same for one mapping, quickly enough to follow each edit. */
export function checkMappingProfile(
  spec: Spec,
  model: TargetModel,
  written: TableMapping,
  profiles: Profiles,
): Problem[] {
  const mappings = resolveSpec(spec, model);
  const resolved = mappings[spec.mappings.indexOf(written)];
  const readers = mappings.filter(({ mapping }) => mapping.from === resolved?.mapping.from);
  return resolved ? checkMapping(written, resolved, readers, profiles) : [];
}

function checkMapping(
  written: TableMapping,
  resolved: ResolvedMapping,
  readers: readonly ResolvedMapping[],
  profiles: Profiles,
): Problem[] {
  const { mapping, input, where, fills } = resolved;
  if (!input) return [];
  const place = { kind: 'mapping', mapping: mapping.id } as const;
  const ofSteps = checkSteps(input, place, written.steps ?? [], profiles);
  const isPlain = input.from.kind === 'source' && input.steps.length === 0;
  const table = isPlain
    ? profileNamed(profiles, input.from.table.name)
    : inputProfile(input.table, profiles);
  if (!table) return ofSteps;

  const rewrite = (condition: string) =>
    ({ kind: 'filter', mapping: mapping.id, condition }) as const;
  const problems = [
    ...ofSteps,
    ...(where
      ? checkLiterals(where, table, { place, part: 'where', text: mapping.where ?? '', rewrite })
      : []),
    ...checkFilters(resolved, readers, table),
    ...checkKey(resolved, table),
    ...checkFit(resolved, table),
  ];
  for (const fill of fills) {
    if (fill.kind === 'values') problems.push(...checkValueMap(resolved, fill, table));
    if (fill.written.rule) problems.push(...checkRuleLiterals(mapping.id, fill, table));
  }
  return problems;
}

function checkRuleLiterals(mapping: string, fill: Fill, table: TableProfile): Problem[] {
  const { rule, target } = fill.written;
  const text = expressionOf(rule);
  const [input] = inputsOf(fill);
  if (!input || text === undefined || !rule || !('expression' in rule)) return [];
  return checkLiterals(input, table, {
    place: { kind: 'field', mapping, target },
    part: 'rule',
    text,
    rewrite: (expression) => ({ kind: 'fill', mapping, target, rule: { ...rule, expression } }),
  });
}
