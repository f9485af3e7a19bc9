import { testDefaults } from '../../spec/disclosure/commonest-value.ts';
import type { DisclosedReport } from '../../spec/disclosure/disclosed-report.ts';
import { declaredType, type ValueType } from '../../spec/expression/value-type.ts';
import type { SourceTable, Spec } from '../../spec/mapping/spec.ts';
import { orderedTargetTables } from '../../spec/mapping/target-order.ts';
import { STEM_TABLE } from '../../spec/target/stem-table.ts';
import type { TargetModel } from '../../spec/target/target-model.ts';
import { fileName } from '../file-name.ts';
import { bareTableName, sqlTableName } from '../source-table-name.ts';
import { uniqueNames } from '../unique-names.ts';
import { rName } from './r-syntax.ts';

/** A table with each of the names that it goes by in the framework. */
export interface RTable {
  readonly name: string;
  /** What its functions are named after. */
  readonly rName: string;
  readonly sqlName: readonly string[];
  readonly fields: readonly RField[];
}

interface RField {
  readonly name: string;
  readonly argument: string;
  readonly column: string;
  readonly type: ValueType;
}

export interface RSourceTable extends RTable {
  readonly file: string;
  /** One for each field. Null is SQL's null. */
  readonly defaults: readonly (string | null)[];
  /** Rabbit-in-a-Hat's name for it, where that differs and no other table has it. */
  readonly riahName?: string;
}

export function rSourceTables(
  source: readonly SourceTable[],
  report: DisclosedReport | undefined,
): RSourceTable[] {
  const [nameOf, fileOf] = [uniqueNames(), uniqueNames()];
  const tables = source
    .filter((table) => !table.stem && table.fields.length > 0)
    .map((table) => {
      const bare = bareTableName(table.name);
      const fields = rFields(table.fields, bare !== table.name);
      const defaults = testDefaults(table, report);
      return {
        name: table.name,
        rName: nameOf(rName(bare)),
        sqlName: sqlTableName(table.name),
        file: `${fileOf(fileName(bare))}.csv`,
        fields,
        // Empty text is no number or date to a database.
        defaults: fields.map(
          ({ name, type }) => defaults.get(name) ?? (type === 'text' ? '' : null),
        ),
      };
    });
  return tables.map((table) => {
    const inRiah = rName(table.name.replace(/\.\w{3,4}$/, ''));
    return nameOf(inRiah) === inRiah ? { ...table, riahName: inRiah } : table;
  });
}

export function rTargetTables(spec: Spec, model: TargetModel): RTable[] {
  const wanted = uniqueNames();
  const tables = orderedTargetTables(spec, model).filter(({ name }) => name !== STEM_TABLE);
  const names = new Set(tables.map(({ name }) => rName(name)));
  // The `expect_` of a table no_show would be the `expect_no_` of a table show.
  const isAmbiguous = (name: string): boolean =>
    names.has(/^(?:no|count)_(.*)/.exec(name)?.[1] ?? '');
  return tables.map(({ name, fields }) => ({
    name,
    rName: wanted(isAmbiguous(rName(name)) ? `${rName(name)}_table` : rName(name)),
    sqlName: [name],
    fields: rFields(fields, false),
  }));
}

/** A file's columns are taken to be unquoted in the database that it was loaded into. */
function rFields(fields: readonly { name: string; type: string }[], isFile: boolean): RField[] {
  const argumentOf = uniqueNames();
  return fields.map(({ name, type }) => ({
    name,
    argument: argumentOf(rName(name)),
    column: isFile ? name.toLowerCase() : name,
    type: declaredType(type),
  }));
}
