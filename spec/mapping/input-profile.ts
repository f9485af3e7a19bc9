import { findByName } from '../names/find-by-name.ts';
import type { FieldProfile, TableProfile } from '../profile/scan-report.ts';
import { rowsBehind } from '../relations/resolve/pipeline.ts';
import type { TargetModel } from '../target/target-model.ts';
import { resolveSpec } from './resolve/resolve-spec.ts';
import type { SourceTable, Spec } from './spec.ts';

/** By table. */
export type Profiles = ReadonlyMap<string, TableProfile>;

/** Rabbit-in-a-Hat's specs have the report's names in lower case. */
export function profileNamed(
  profiles: Profiles | undefined,
  table: string,
): TableProfile | undefined {
  return profiles && (profiles.get(table) ?? findByName([...profiles.values()], table));
}

/** The source tables that the mappings and relations read. */
export function sourcesRead(spec: Spec, model: TargetModel): string[] {
  const inputs = resolveSpec(spec, model).flatMap(({ input }) => input ?? []);
  return rowsBehind(inputs).flatMap((rows) => (rows.kind === 'source' ? rows.table.name : []));
}

/**
 * The profile of the rows that a mapping reads. After steps, a field that is passed on still has
 * its values and its length, but nothing is known of how often it is empty or repeats.
 */
export function inputProfile(input: SourceTable, profiles?: Profiles): TableProfile | undefined {
  if (!input.fields.some(({ origin }) => origin)) return profileNamed(profiles, input.name);
  const fields = input.fields.flatMap(({ name, origin }): FieldProfile[] => {
    const table = origin && profileNamed(profiles, origin.table);
    const field = origin && table && findByName(table.fields, origin.field);
    return field ? [{ ...field, name, fractionEmpty: undefined, uniqueCount: undefined }] : [];
  });
  return { name: input.name, description: '', notes: [], fields };
}
