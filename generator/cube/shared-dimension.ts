import { Failure } from '../../spec/failure.ts';
import { parseFieldType } from '../../spec/target/field-type.ts';
import { idFieldOf } from '../../spec/target/id-field.ts';
import type { TargetField, TargetTable } from '../../spec/target/target-model.ts';
import { fieldWithRole } from '../../spec/warehouse/dimensions/dimension-fields.ts';
import { type FieldPath, type Hop, routeOf } from '../../spec/warehouse/marts/field-path.ts';
import { uniqueNames } from '../unique-names.ts';
import { element, type XmlElement } from '../xml.ts';
import { calendarCompanions, timeLevelType } from './calendar-levels.ts';
import { attributesOf, type CubeHierarchy, hierarchiesOf } from './hierarchies.ts';
import { type Companions, levelElement } from './levels.ts';
import { CAPTION, keyField, memberRows } from './member-rows.ts';
import { columnName, plainName, tableElement, tableName, type Warehouse } from './stored-names.ts';

/** Nothing for a table that has no field to group by. */
export function sharedDimension(
  table: TargetTable,
  name: string,
  warehouse: Warehouse,
): XmlElement | undefined {
  const unique = uniqueNames();
  const hierarchies = hierarchiesOf(table, warehouse.model).map((each) =>
    hierarchyElement({ ...each, name: each.name && unique(each.name) }, table, warehouse),
  );
  if (hierarchies.length === 0) return undefined;
  const type = table.kind === 'calendar' ? 'TimeDimension' : undefined;
  return element('Dimension', { name, type, description: table.description }, hierarchies);
}

function hierarchyElement(
  { name, levels }: CubeHierarchy,
  table: TargetTable,
  warehouse: Warehouse,
): XmlElement {
  const chain = levels.reduce<readonly Hop[]>(
    (longest, { hops }) => (hops.length > longest.length ? hops : longest),
    [],
  );
  if (levels.some(({ hops }) => hops.some((hop, at) => hop.field !== chain[at]?.field))) {
    throw new Failure(
      `The hierarchy ${name} of ${table.name} has levels from two outriggers, and Mondrian joins one chain of tables. Make it two hierarchies.`,
    );
  }
  // An outrigger has an alias of its own, since its table may also be a dimension of the cube.
  const aliasOf = (hops: readonly Hop[]): string =>
    tableName({ name: `${table.name} ${routeOf(hops)}`.trimEnd() }, warehouse);
  const relation = (from: TargetTable, depth: number): XmlElement => {
    const alias = aliasOf(chain.slice(0, depth));
    const left = tableElement(from, warehouse, alias);
    const hop = chain[depth];
    if (!hop) return left;
    const keys = {
      leftAlias: alias,
      leftKey: columnName(hop.field, warehouse),
      rightAlias: aliasOf(chain.slice(0, depth + 1)),
      rightKey: columnName(hop.key, warehouse),
    };
    return element('Join', keys, [left, relation(hop.table, depth + 1)]);
  };

  const isJoined = chain.length > 0;
  const unique = uniqueNames();
  const level = ({ hops, field }: FieldPath): XmlElement => {
    const { caption, order } = companionsOf(field, hops.at(-1)?.table ?? table, warehouse);
    return levelElement(field, warehouse, {
      name: unique(plainName(field.name)),
      table: isJoined ? aliasOf(hops) : undefined,
      captionColumn: caption && !isJoined ? columnName(caption, warehouse) : undefined,
      ordinalColumn: order && columnName(order, warehouse),
      levelType: table.kind === 'calendar' ? timeLevelType(field) : undefined,
    });
  };
  // Mondrian takes no view in a join.
  const rows = isJoined ? relation(table, 0) : memberRows(table, warehouse);
  const id = idFieldOf(table, warehouse.model);
  const attributes = {
    name,
    hasAll: true,
    allMemberName: 'All',
    primaryKey: id && columnName(id, warehouse),
    primaryKeyTable: isJoined ? aliasOf([]) : undefined,
  };
  return element('Hierarchy', attributes, [rows, ...levels.map(level)]);
}

function companionsOf(field: TargetField, table: TargetTable, { model }: Warehouse): Companions {
  const key = keyField(table);
  if (table.kind === 'calendar') {
    return field === key ? { caption: CAPTION } : calendarCompanions(field, table);
  }
  const attributes = attributesOf(table, model);
  if (table.kind === 'band') {
    return field === attributes[0] ? { order: fieldWithRole(table, 'low') } : {};
  }
  if (!key || field !== table.fields.findLast(({ role }) => role === 'natural key')) return {};
  // A name with a history would split its member in two.
  const isName = ({ name, type, history }: TargetField): boolean =>
    history !== 2 && parseFieldType(type).kind === 'text' && /(^|_)(name|label)$/i.test(name);
  return { caption: attributes.find(isName) };
}
