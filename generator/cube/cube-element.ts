import { parseFieldType } from '../../spec/target/field-type.ts';
import { idFieldOf } from '../../spec/target/id-field.ts';
import type { TargetField, TargetTable } from '../../spec/target/target-model.ts';
import { starColumn, starRows } from '../plan/marts/star-rows.ts';
import type { Column } from '../plan/tree/nodes.ts';
import { passOn } from '../plan/tree/scalars.ts';
import { printQuery } from '../sql/print-query.ts';
import { uniqueNames } from '../unique-names.ts';
import { element, type XmlElement } from '../xml.ts';
import { type CubeSource, dimensionHops } from './cube-sources.ts';
import { levelElement } from './levels.ts';
import { measureElements } from './measures.ts';
import {
  columnName,
  plainName,
  sqlElement,
  tableElement,
  tableName,
  type Warehouse,
} from './stored-names.ts';

/** The columns that a bridge adds to its fact. */
const MEMBER = '_member';
const WEIGHT = '_weight';

const GROUPED_KINDS = ['text', 'boolean', 'integer', 'bigint', 'date'];

/** `shared` has the names of the schema's dimensions. */
export function cubeElement(
  star: CubeSource,
  name: string,
  shared: ReadonlyMap<TargetTable, string>,
  warehouse: Warehouse,
): XmlElement {
  const { fact, bridge } = star;
  const unique = uniqueNames(['Measures']);
  const usage = (field: TargetField, table: TargetTable, key = field.name): XmlElement[] => {
    const source = shared.get(table);
    if (!source) return [];
    const foreignKey = columnName({ name: key }, warehouse);
    return [element('DimensionUsage', { name: unique(plainName(field.name)), source, foreignKey })];
  };
  const degenerate = (field: TargetField): XmlElement =>
    element('Dimension', { name: unique(plainName(field.name)) }, [
      element('Hierarchy', { hasAll: true, allMemberName: 'All' }, [
        levelElement(field, warehouse),
      ]),
    ]);

  const alias = tableName({ name: `cube ${name}` }, warehouse);
  return element('Cube', { name, description: fact.description }, [
    factElement(star, alias, warehouse),
    ...dimensionHops(fact, warehouse.model).flatMap(({ field, table }) => usage(field, table)),
    ...(bridge ? usage(bridge.member.field, bridge.member.table, MEMBER) : []),
    ...degenerateFields(fact, warehouse).map(degenerate),
    ...measureElements(fact, { alias, weight: bridge && WEIGHT }, warehouse),
  ]);
}

function factElement(
  { fact, bridge }: CubeSource,
  alias: string,
  warehouse: Warehouse,
): XmlElement {
  const rows = starRows(fact, bridge ? [bridge.hops] : []);
  if (!bridge && !rows.where) return tableElement(fact, warehouse, alias);

  const added: Column[] = bridge
    ? [
        { name: MEMBER, value: starColumn({ hops: bridge.hops, field: bridge.member.field }) },
        { name: WEIGHT, value: starColumn({ hops: bridge.hops, field: bridge.weight }) },
      ]
    : [];
  const own = fact.fields.map(({ name }) => name);
  const columns = [...passOn(own, rows.from.as), ...added];
  const sql = printQuery({ kind: 'select', ...rows, columns }, warehouse.printer);
  return element('View', { alias }, [sqlElement(sql)]);
}

function degenerateFields(fact: TargetTable, { model }: Warehouse): TargetField[] {
  const id = idFieldOf(fact, model);
  const hasCalendar = dimensionHops(fact, model).some(({ table }) => table.kind === 'calendar');
  return fact.fields.filter((field) => {
    const { kind } = parseFieldType(field.type);
    if (field.role) return field.role === 'natural key';
    if (field === id || field.references || field.measure || field.lag) return false;
    return kind === 'date' ? !hasCalendar : GROUPED_KINDS.includes(kind);
  });
}
