import type { Spec } from '../../spec/mapping/spec.ts';
import type { TargetModel } from '../../spec/target/target-model.ts';
import { type FieldLink, fieldLinks } from '../lineage/field-links.ts';
import { fieldKey } from '../lineage/lineage.ts';
import type { RTable } from './r-tables.ts';

interface Sides<Side> {
  readonly sources: Side;
  readonly targets: Side;
}

/** The fields that tests ought to cover, as `table.argument`. */
export function mappedFields(
  spec: Spec,
  model: TargetModel,
  tables: Sides<readonly RTable[]>,
): Sides<string[]> {
  const links = fieldLinks(spec, model);
  const stems = new Set(spec.source.filter((table) => table.stem).map((table) => table.name));
  const filled = new Set(links.map(({ target }) => fieldKey(target)));
  // An arrow from the stem table carries nothing unless a source fills its start.
  const isFed = ({ source }: FieldLink): boolean =>
    !source || !stems.has(source.table) || filled.has(fieldKey(source));
  const from = new Set(links.flatMap(({ source }) => (source ? fieldKey(source) : [])));
  const to = new Set(links.filter(isFed).map(({ target }) => fieldKey(target)));
  return { sources: among(tables.sources, from), targets: among(tables.targets, to) };
}

function among(tables: readonly RTable[], keys: ReadonlySet<string>): string[] {
  return tables.flatMap((table) =>
    table.fields
      .filter((field) => keys.has(fieldKey({ table: table.name, field: field.name })))
      .map((field) => `${table.rName}.${field.argument}`),
  );
}
