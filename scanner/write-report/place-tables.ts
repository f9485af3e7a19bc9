import { LONGEST_SHEET_NAME, MOST_COLUMNS } from '../../engines/xlsx/bounds.ts';
import { COLUMNS, SHEETS } from '../../spec/profile/report-layout.ts';
import type { FieldProfile, TableProfile } from '../../spec/profile/scan-report.ts';

/** Where a table goes in the workbook. */
export interface PlacedTable {
  readonly table: TableProfile;
  /** For the `Table` cells. Its first 31 characters are the name of the table's first sheet. */
  readonly label: string;
  /** One sheet, unless there are more fields than it holds. None where values were not scanned. */
  readonly sheets: readonly { name: string; fields: readonly FieldProfile[] }[];
}

const FIELDS_PER_SHEET = MOST_COLUMNS / 2;
/** Excel keeps `History` for itself. */
const RESERVED = [...Object.values(SHEETS), 'Overview', 'History'];
/** What Excel refuses in a sheet's name, and what Rabbit-in-a-Hat cannot find again. */
const UNFIT = /[\\/?*[\]:&<>"\p{Cc}\u{10000}-\u{10FFFF}]|^'|'$|(?<=^.{30})'|_(?=x[\da-f]{4}_)/giu;

export function placeTables(tables: readonly TableProfile[], hasValues: boolean): PlacedTable[] {
  const taken = new Set(RESERVED.map((name) => name.toLowerCase()));
  function claim(name: string, index: number): string {
    const fitted = (text: string): string =>
      text.replace(UNFIT, (unfit) => (unfit === '_' ? '-' : '_'));
    let label = fitted(name.length > LONGEST_SHEET_NAME ? `${index}_${name}` : name);
    while (taken.has(sheetName(label).toLowerCase())) label = fitted(`${index}_${label}`);
    taken.add(sheetName(label).toLowerCase());
    return label;
  }

  return tables.map((table, index) => {
    const label = claim(table.name, index);
    const fields = table.fields.toSorted((a, b) => +isCountHeader(b) - +isCountHeader(a));
    const sheets = Array.from(
      { length: hasValues ? Math.max(1, Math.ceil(fields.length / FIELDS_PER_SHEET)) : 0 },
      (_, part) => ({
        name: sheetName(part === 0 ? label : claim(`(${part + 1}) ${label}`, index)),
        fields: fields.slice(part * FIELDS_PER_SHEET, (part + 1) * FIELDS_PER_SHEET),
      }),
    );
    return { table, label, sheets };
  });
}

function sheetName(label: string): string {
  return label.slice(0, LONGEST_SHEET_NAME);
}

/** Such a field goes first, as Rabbit-in-a-Hat takes the first column that bears a field's name. */
function isCountHeader({ name }: FieldProfile): boolean {
  return [COLUMNS.frequency, COLUMNS.wordCount].some(
    (it) => it.toLowerCase() === name.toLowerCase(),
  );
}
