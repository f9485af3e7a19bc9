import { openWorkbook, type Workbook } from '../../engines/xlsx/workbook.ts';
import { Failure } from '../../spec/failure.ts';
import { groupsByKey } from '../../spec/group-by.ts';
import { SHEETS } from '../../spec/profile/report-layout.ts';
import type { ScanReport, TableProfile } from '../../spec/profile/scan-report.ts';
import { readOverview, type TableOverview } from './overview.ts';
import { asText, sheetRecords } from './sheet-records.ts';
import { type ValueList, valueLists } from './value-lists.ts';

export interface OpenReport {
  /** Everything but the values: each field's `values` is empty. */
  readonly overview: ScanReport;
  /**
   * One table of the overview with its values, which are read on each call. With `mostValues`, only
   * the top of each list is read, and a list that may go on is marked as truncated.
   */
  table(name: string, mostValues?: number): Promise<TableProfile>;
}

/** `label` names the file in messages. */
export async function parseReport(bytes: Buffer, label: string): Promise<OpenReport> {
  const workbook = await openWorkbook(bytes, label);
  const tables = await readOverview(workbook, label);
  const byName = groupsByKey(tables, ({ profile }) => profile.name);
  return {
    overview: {
      tables: tables.map(({ profile }) => profile),
      settings: await readSettings(workbook),
    },
    async table(name, mostValues = Number.POSITIVE_INFINITY): Promise<TableProfile> {
      const table = byName.get(name)?.[0];
      if (!table) throw new Failure(`${label} has no table ${name}.`);
      return withValues(table, workbook, mostValues);
    },
  };
}

async function readSettings(workbook: Workbook): Promise<ScanReport['settings']> {
  const records = sheetRecords(await workbook.rows(SHEETS.settings), ['Key', 'Value']) ?? [];
  return Object.fromEntries(records.map((row) => [asText(row('Key')), asText(row('Value'))]));
}

async function withValues(
  { profile, valueSheets }: TableOverview,
  workbook: Workbook,
  mostValues: number,
): Promise<TableProfile> {
  const fieldNames = new Set(profile.fields.map(({ name }) => name));
  const sheets = new Map<string | undefined, Map<string, ValueList[]>>();
  for (const sheet of new Set(valueSheets)) {
    sheets.set(sheet, valueLists(await workbook.rows(sheet, 1 + mostValues), fieldNames));
  }

  const fields = profile.fields.map((field, index) => {
    const list = sheets.get(valueSheets[index])?.get(field.name)?.shift();
    // With no list, or one that was blanked, the field stays marked as leaving values out.
    if (!list || (list.values.length === 0 && !list.truncated)) return field;
    const { values, listedAs, truncated } = list;
    return { ...field, values, listedAs, truncated: truncated || values.length === mostValues };
  });
  return { ...profile, fields };
}
