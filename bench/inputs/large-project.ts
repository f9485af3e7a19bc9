import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { stringify } from 'yaml';
import { type Dice, seededDice } from '../../examples/dice.ts';
import { builtInTarget } from '../../spec/target/built-in-targets.ts';
import type { TargetTable } from '../../spec/target/target-model.ts';
import { type WarehouseTable, warehouseTables } from './warehouse.ts';
import { writeWarehouseReport } from './warehouse-report.ts';

const TARGET = 'cdm-5.4';
const ARROWS_PER_MAPPING = 10;
const VALUES_PER_FIELD = 10;

/** A spec and its report. Every second table is mapped, so 1,000 tables have 5,000 field arrows. */
export async function writeLargeProject(
  folder: string,
  tableCount = 1000,
  fieldsPerTable?: number,
): Promise<void> {
  const dice = seededDice(4);
  const tables = warehouseTables(tableCount, dice, fieldsPerTable);
  const targets = (builtInTarget(TARGET)?.tables ?? []).filter(
    (table) => table.fields.length >= ARROWS_PER_MAPPING,
  );
  const spec = {
    version: 1,
    report: 'ScanReport.xlsx',
    target: TARGET,
    mappings: tables
      .filter((_, index) => index % 2 === 0)
      .map((table) => mappingOf(table, dice.pickSkewed(targets), dice)),
    source: tables.map(({ name, fields }) => ({
      name,
      fields: fields.map((field) => ({ name: field, type: 'VARCHAR' })),
    })),
  };
  writeFileSync(join(folder, 'spec.yaml'), stringify(spec));
  await writeWarehouseReport(join(folder, spec.report), tables, VALUES_PER_FIELD, dice);
}

/** Enough value lists for a file of 50 MB. */
export async function writeLargeReport(folder: string, tableCount = 230): Promise<void> {
  const dice = seededDice(5);
  const tables = warehouseTables(tableCount, dice);
  await writeWarehouseReport(join(folder, 'ScanReport.xlsx'), tables, 1000, dice);
}

function mappingOf(source: WarehouseTable, target: TargetTable, dice: Dice): object {
  const fields = target.fields.slice(0, ARROWS_PER_MAPPING).map(({ name }) => {
    const from = dice.pick(source.fields);
    const forms = [
      from,
      `trim(${from})`,
      { from, logic: `Take ${from}, unless the row was cancelled.` },
      { from, values: { A: 1, B: 2 }, else: 0 },
    ];
    return [name, dice.pick(forms)];
  });
  const logic = `One row of ${target.name} for each row of ${source.name}.`;
  return { from: source.name, to: target.name, logic, fields: Object.fromEntries(fields) };
}
