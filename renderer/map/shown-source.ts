import { groupBy } from '../../spec/group-by.ts';
import { bareField, bareTable } from '../../spec/mapping/bare-source.ts';
import type { SourceField, SourceTable, TableMapping } from '../../spec/mapping/spec.ts';
import { findByName } from '../../spec/names/find-by-name.ts';
import { catalogueOf, inputTable, sourceTables } from '../../spec/relations/tables.ts';
import type { MapContext } from './map-context.ts';

type Project = Pick<MapContext, 'spec' | 'model'>;

/** A spec written by hand may describe no source. Then the canvas shows what its mappings name. */
export function shownSource({ spec, model }: Project): readonly SourceTable[] {
  const tables = sourceTables(spec, model);
  if (spec.source.length > 0) return tables;
  const others = spec.mappings.filter(({ from }) => !findByName(tables, from));
  const named = groupBy(others, ({ from }) => from).map((group) =>
    bareTable(group[0].from, fieldsWithArrows(group)),
  );
  return [...named, ...tables];
}

/** The fields after a mapping's steps. While one of those has a mistake, no arrow loses its box. */
export function shownInput(project: Project, mapping: TableMapping): SourceTable {
  const { spec, model } = project;
  const whole = inputTable(spec, mapping, model);
  if (whole) return whole;
  const { table } = catalogueOf(spec, model).input(mapping);
  const known = table.isGuessed ? [] : table.fields;
  const sharing = spec.mappings.filter((other) =>
    table.isGuessed ? other.from === mapping.from : other === mapping,
  );
  const further = fieldsWithArrows(sharing).filter(({ name }) => !findByName(known, name));
  return { ...table, fields: [...known, ...further] };
}

/** The field of the source that this one is, under whatever name, if it is not worked out. */
export function sourceFieldBehind(
  { spec }: Project,
  input: SourceTable,
  name: string,
): { table: string; field: SourceField } | undefined {
  const isSource = spec.source.includes(input);
  const origin = isSource
    ? { table: input.name, field: name }
    : findByName(input.fields, name)?.origin;
  const table = origin && findByName(spec.source, origin.table);
  const field = table && findByName(table.fields, origin.field);
  return field && { table: table.name, field };
}

function fieldsWithArrows(mappings: readonly TableMapping[]): SourceField[] {
  const arrows = mappings.flatMap(({ fields }) => fields.flatMap((field) => field.arrows));
  return [...new Set(arrows.map(({ source }) => source))].map((name) => bareField(name));
}
