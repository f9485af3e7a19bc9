import { parseFieldType } from '../../spec/target/field-type.ts';
import { idFieldOf } from '../../spec/target/id-field.ts';
import type { TargetField, TargetTable } from '../../spec/target/target-model.ts';
import { naturalKeysOf } from '../../spec/warehouse/dimensions/dimension-fields.ts';
import { holds, WHOLE } from '../../spec/warehouse/model-settings.ts';
import { NOT_APPLICABLE, UNKNOWN } from '../../spec/warehouse/special-members.ts';
import type { Column, Scalar, Select } from '../plan/tree/nodes.ts';
import { call, choose, column, equal, integer, text } from '../plan/tree/scalars.ts';
import { targetTable } from '../plan/tree/tables.ts';
import { printQuery } from '../sql/print-query.ts';
import { element, type XmlElement } from '../xml.ts';
import { calendarLevels } from './calendar-levels.ts';
import { sqlElement, tableElement, tableName, type Warehouse } from './stored-names.ts';

// The special members have no natural key and no year. Mondrian would take both for one member,
// and list that twice. So it reads the table through a view that tells them apart.

/** In the view of a calendar: what its coarsest level shows. */
export const CAPTION = { name: '_caption' };

const isText = ({ type }: TargetField): boolean => parseFieldType(type).kind === 'text';

/** The field in which the view gives each special member a value of its own. */
export function keyField(table: TargetTable): TargetField | undefined {
  const fields =
    table.kind === 'calendar' ? calendarLevels(table).slice(0, 1) : naturalKeysOf(table);
  return fields.find((field) => isText(field) || holds(field, WHOLE));
}

export function memberRows(table: TargetTable, warehouse: Warehouse): XmlElement {
  const alias = tableName({ name: `members ${table.name}` }, warehouse);
  const [key, idField] = [keyField(table), idFieldOf(table, warehouse.model)];
  if (!key || !idField) return tableElement(table, warehouse, alias);

  const [id, own] = [column(idField.name), column(key.name)];
  const labelled = (otherwise: Scalar): Scalar =>
    choose(
      [
        { when: equal(id, integer(UNKNOWN)), result: text('(Unknown)') },
        { when: equal(id, integer(NOT_APPLICABLE)), result: text('(Not applicable)') },
      ],
      otherwise,
    );
  const value = isText(key)
    ? labelled(own)
    : choose([{ when: call('<', id, integer(0)), result: id }], own);
  const columns: Column[] = [
    ...table.fields.map(({ name }) => ({ name, value: name === key.name ? value : column(name) })),
    ...(table.kind === 'calendar' ? [{ ...CAPTION, value: labelled(call('as text', own)) }] : []),
  ];
  const query: Select = { kind: 'select', columns, from: { table: targetTable(table.name) } };
  return element('View', { alias }, [sqlElement(printQuery(query, warehouse.printer))]);
}
