import memoize from 'memoize';
import type { Problem } from '../../mapping/check/problem.ts';
import { repeated } from '../../names/repeated.ts';
import type { TargetModel, TargetTable } from '../../target/target-model.ts';
import { lacksOf } from '../lacking-fields.ts';
import { resolveMart } from '../marts/resolve-mart.ts';
import { checkFieldSettings } from './check-field-settings.ts';
import { checkGenerated } from './check-generated.ts';
import { checkReferences, checkViews } from './check-references.ts';
import { checkTableSettings } from './check-table-settings.ts';
import { fieldError, tableError } from './model-problem.ts';

/** What is wrong with the model itself. A model without errors is one that the planners can trust. */
export const checkModel = memoize(
  (model: TargetModel): readonly Problem[] => [
    ...repeated(model.tables, ({ name }) => name).map((table) =>
      tableError(table, 'The model has two tables of this name. Rename or remove one.'),
    ),
    ...model.tables.flatMap((table) => checkTable(table, model)),
    ...checkViews(model),
  ],
  { cache: new WeakMap() },
);

function checkTable(table: TargetTable, model: TargetModel): Problem[] {
  if (table.kind && table.fields.length === 0 && lacksOf(table, model).length === 0) {
    return [tableError(table, 'It has no fields. Add some.')];
  }
  return [
    ...repeated(table.fields, ({ name }) => name).map((field) =>
      fieldError(table, field, 'The table has two fields of this name. Rename or remove one.'),
    ),
    ...lacksOf(table, model).map(({ message }) => tableError(table, message)),
    ...checkTableSettings(table, model),
    ...checkFieldSettings(table, model),
    ...checkReferences(table, model),
    ...checkGenerated(table, model),
    ...(resolveMart(table, model)?.problems ?? []),
  ];
}
