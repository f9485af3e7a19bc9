import ExcelJS from 'exceljs';
import type { Dice } from '../../examples/dice.ts';
import { COLUMNS, SHEETS } from '../../spec/profile/report-layout.ts';
import { DAYS, listOf } from './values.ts';
import type { WarehouseTable } from './warehouse.ts';

const ROWS = 1_000_000;
const OVERVIEW = [
  COLUMNS.table,
  COLUMNS.field,
  COLUMNS.description,
  COLUMNS.type,
  COLUMNS.maxLength,
  COLUMNS.rows,
  COLUMNS.rowsChecked,
  COLUMNS.fractionEmpty,
  COLUMNS.uniqueCount,
  COLUMNS.fractionUnique,
];

/**
 * A report as WhiteRabbit lays it out. All its texts are in one shared table, which is the hard
 * case for a reader that wants only the overview.
 */
export async function writeWarehouseReport(
  filename: string,
  tables: readonly WarehouseTable[],
  valuesPerField: number,
  dice: Dice,
): Promise<void> {
  const workbook = new ExcelJS.stream.xlsx.WorkbookWriter({ filename, useSharedStrings: true });
  const addSheet = (name: string, rows: (string | number)[][]): void => {
    const sheet = workbook.addWorksheet(name);
    for (const row of rows) sheet.addRow(row).commit();
    sheet.commit();
  };

  const overview = tables.flatMap(({ name, fields }) => [
    ...fields.map((field) => {
      const measures = [dice.between(0, 90) / 100, valuesPerField, valuesPerField / ROWS];
      return [name, field, '', 'VARCHAR', 40, ROWS, ROWS, ...measures];
    }),
    [],
  ]);
  addSheet(SHEETS.fields, [OVERVIEW, ...overview]);

  for (const { name, fields } of tables) {
    const values = listOf(valuesPerField, (rank) =>
      fields.flatMap((field) => [
        listedValue(field, dice),
        25 + Math.round(ROWS / 10 / (rank + 1)),
      ]),
    );
    addSheet(name, [fields.flatMap((field) => [field, COLUMNS.frequency]), ...values]);
    // Lets the workbook's streams drain.
    await new Promise(setImmediate);
  }
  await workbook.commit();
}

function listedValue(field: string, dice: Dice): string {
  if (field.includes('_date_')) return dice.pick(DAYS);
  if (field.includes('_name_')) return `Catalogue item ${dice.between(1, 999_999)}, standard pack`;
  return `C${dice.between(1, 499_999)}`;
}
