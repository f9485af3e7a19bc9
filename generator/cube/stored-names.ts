import { Failure } from '../../spec/failure.ts';
import type { TargetField, TargetModel, TargetTable } from '../../spec/target/target-model.ts';
import type { Printer } from '../sql/printer.ts';
import { element, type XmlElement } from '../xml.ts';

/** A model, and the database that holds its tables. */
export interface Warehouse {
  readonly model: TargetModel;
  readonly printer: Printer;
}

/** Mondrian splits a name at a dot, and puts one that is in quotes into its SQL as it is. */
const MISREAD = /[.\p{Cc}]|^["`[]/u;

/** Mondrian adds its own quotes, so it gets each name as the database spells it. */
function unquoted(identifier: string): string {
  const end = identifier.slice(-1);
  const name = /\w/.test(end) ? identifier : identifier.slice(1, -1).replaceAll(end + end, end);
  if (!MISREAD.test(name)) return name;
  throw new Failure(
    `Mondrian cannot read the name ${identifier}, which holds a dot or starts with a quote. Rename it in the model.`,
  );
}

export function columnName({ name }: Pick<TargetField, 'name'>, { printer }: Warehouse): string {
  return unquoted(printer.dialect.identifier(name));
}

export function tableName({ name }: Pick<TargetTable, 'name'>, { printer }: Warehouse): string {
  return unquoted(printer.dialect.tableIdentifier(name));
}

export function tableElement(table: TargetTable, warehouse: Warehouse, alias: string): XmlElement {
  const { areas, dialect } = warehouse.printer;
  const schema = areas.target.schema.map((name) => unquoted(dialect.quoted(name))).join('.');
  return element('Table', {
    name: tableName(table, warehouse),
    schema: schema || undefined,
    alias,
  });
}

export function sqlElement(sql: string): XmlElement {
  return element('SQL', { dialect: 'generic' }, sql);
}

/** What a table or a reference is called in a cube: `patient` for `dim_patient` and `patient_wk`. */
export function plainName(name: string): string {
  return name.replace(/^(dim|fact)_(?=.)/i, '').replace(/(?<=.)_(wk|nk)$/i, '');
}
