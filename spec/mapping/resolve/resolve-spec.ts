import { STEM_TABLE } from '../../target/stem-table.ts';
import type { TargetModel } from '../../target/target-model.ts';
import type { Problem } from '../check/problem.ts';
import { didYouMean } from '../did-you-mean.ts';
import { findByName } from '../find-by-name.ts';
import type { SourceTable, Spec, TableMapping } from '../spec.ts';
import { resolveMapping } from './resolve-mapping.ts';
import { noSuchTable } from './resolve-rule.ts';
import type { ResolvedMapping } from './resolved-mapping.ts';

interface Remembered {
  readonly source?: SourceTable;
  readonly model: TargetModel;
  readonly resolved: ResolvedMapping;
}

// An edit leaves every other mapping the same object, so only the edited one is resolved again.
const remembered = new WeakMap<TableMapping, Remembered>();

export function resolveSpec(spec: Spec, model: TargetModel): ResolvedMapping[] {
  const sources = new Map(spec.source.map((table) => [table.name, table]));
  return spec.mappings.map((mapping) => {
    const source = sources.get(mapping.from) ?? findByName(spec.source, mapping.from);
    // A spec written by hand may describe no source at all.
    if (!source && sources.size > 0) {
      const remedy = didYouMean(mapping.from, [...sources.keys()]) || ' Choose another.';
      return unresolved(mapping, `The source has no table "${mapping.from}".${remedy}`);
    }
    const known = remembered.get(mapping);
    if (known && known.source === source && known.model === model) return known.resolved;
    const resolved = resolveOne(mapping, source, model);
    remembered.set(mapping, { source, model, resolved });
    return resolved;
  });
}

function resolveOne(
  mapping: TableMapping,
  source: SourceTable | undefined,
  model: TargetModel,
): ResolvedMapping {
  const target = findByName(model.tables, mapping.to);
  if (!target) return unresolved(mapping, noSuchTable(model, mapping.to));
  const resolved = resolveMapping(mapping, source, target, model);
  if (!source?.stem && target.name !== STEM_TABLE) return resolved;

  const message =
    'The stem table documents a design, but cannot run. To load, map to the event tables.';
  const place = { kind: 'mapping', mapping: mapping.id } as const;
  const mistakes = resolved.problems.filter(({ severity }) => severity === 'error');
  const stem: Problem[] = source?.stem ? [] : [{ severity: 'todo', message, place }];
  return { mapping, key: [], fills: [], problems: [...stem, ...mistakes] };
}

function unresolved(mapping: TableMapping, message: string): ResolvedMapping {
  const place = { kind: 'mapping', mapping: mapping.id } as const;
  return { mapping, key: [], fills: [], problems: [{ severity: 'error', message, place }] };
}
