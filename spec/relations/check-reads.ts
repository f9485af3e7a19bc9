import { mappingProblem, type Problem } from '../mapping/check/problem.ts';
import type { MappingsByTable } from '../mapping/resolve/load-order.ts';
import type { ResolvedMapping } from '../mapping/resolve/resolved-mapping.ts';
import { isMart } from '../warehouse/model-settings.ts';
import { targetsRead } from './resolve/built-in-rows.ts';
import { rowsBehind } from './resolve/pipeline.ts';

/** A mapping can read a target table only once this load has filled it. */
export function checkReads(
  mappings: readonly ResolvedMapping[],
  tables: MappingsByTable,
  circular: ReadonlySet<unknown>,
): Problem[] {
  const loaded = [...tables.keys()];
  return mappings.flatMap((resolved): Problem[] => {
    const { mapping, input, target } = resolved;
    if (!input || !target) return [];
    if (circular.has(resolved)) {
      const names = targetsRead(input, loaded).map(({ name }) => name);
      const message = `It reads ${names.join(', ')}, which cannot be loaded before ${target.name}. Read the source in its place, or remove the reference that closes the circle.`;
      return [mappingProblem('error', mapping, message)];
    }
    return rowsBehind([input]).flatMap((rows): Problem[] => {
      const isUnloaded = rows.kind === 'target' && !tables.has(rows.stored);
      const hasNoEvents = rows.kind === 'events' && targetsRead(input, loaded).length === 0;
      if (!isUnloaded && !hasNoEvents) return [];
      if (rows.kind === 'target' && isMart(rows.stored)) {
        const message = `It reads ${rows.table.name}, which is made after every mapping has run. Read the table that it is made from.`;
        return [mappingProblem('error', mapping, message)];
      }
      const what = rows.kind === 'target' ? rows.stored.name : 'a table of clinical events';
      const message = `It reads ${rows.table.name}, but nothing loads ${what} yet. Map a table to it.`;
      return [mappingProblem('todo', mapping, message)];
    });
  });
}
