import { groupsByKey } from '../../spec/group-by.ts';
import { bareField, bareTable } from '../../spec/mapping/bare-source.ts';
import type { SourceTable, Spec } from '../../spec/mapping/spec.ts';
import { rowsBehind } from '../../spec/relations/resolve/pipeline.ts';
import type { TargetModel } from '../../spec/target/target-model.ts';
import { describedMappings } from './described-mappings.ts';
import { fieldsRead } from './field-links.ts';

/** The spec's source. Where a spec written by hand describes none, it is what the mappings read. */
export function knownSource(spec: Spec, model: TargetModel): readonly SourceTable[] {
  if (spec.source.length > 0) return spec.source;
  const mappings = describedMappings(spec, model);
  const read = groupsByKey(
    mappings.flatMap((mapping) => fieldsRead(mapping, model)),
    ({ table }) => table,
  );
  return rowsBehind(mappings.flatMap(({ input }) => input ?? []))
    .filter(({ kind }) => kind === 'source')
    .map(({ table: { name } }) => {
      const names = new Set(read.get(name)?.map(({ field }) => field));
      const fields = [...names].map((field) => bareField(field));
      return bareTable(name, fields);
    });
}
