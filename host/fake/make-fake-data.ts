import { sumBy } from 'es-toolkit/math';
import { delimiterInNotes } from '../../engines/delimited/delimiter-note.ts';
import { fakeTables } from '../../scanner/fake/fake-tables.ts';
import { screenReport } from '../../spec/disclosure/screen-report.ts';
import { Failure } from '../../spec/failure.ts';
import type { ScanReport } from '../../spec/profile/scan-report.ts';
import type { ScanValues } from '../../spec/scan/catalogue.ts';
import { isUrl, withoutPassword } from '../../spec/scan/location.ts';
import { readReport } from '../report/open-report.ts';
import { fakeIntoFolder } from './into-folder.ts';

export interface FakeRequest {
  /** The path of a scan report. */
  readonly report: string;
  /** A folder, or a database's URL. */
  readonly out: string;
  readonly rows?: number;
  readonly seed?: number;
  readonly uniform?: boolean;
  /** How to reach the database, as for a scan. */
  readonly settings?: ScanValues;
}

export interface FakeProgress {
  readonly table: string;
  readonly fraction: number;
}

interface FakeOutcome {
  /** The destination, fit to be shown. */
  readonly out: string;
  readonly tables: readonly { readonly name: string; readonly rows: number }[];
}

/** Fake data is shared, so it is made only of what the disclosure rules let through. */
export async function makeFakeData(
  request: FakeRequest,
  onProgress: (progress: FakeProgress) => void = () => {},
): Promise<FakeOutcome> {
  const { report: path, out, rows, seed = 1, uniform = false } = request;
  const isDatabase = isUrl(out);
  const report = screenReport(await readReport(path));
  const tables = fakeTables(report, { rows, seed, isUniform: uniform, isPlain: isDatabase });
  if (tables.length === 0)
    throw new Failure(`${path} has no table with fields. Scan the source again.`);

  const total = sumBy(tables, (table) => table.rows);
  let done = 0;
  const onRows = (table: string, count: number): void => {
    const percent = Math.floor((100 * done) / total);
    done += count;
    if (Math.floor((100 * done) / total) > percent) onProgress({ table, fraction: done / total });
  };
  const server = { ...request.settings, SERVER_LOCATION: out };
  const names = isDatabase
    ? await (await import('./into-database.ts')).fakeIntoDatabase(tables, server, onRows)
    : await fakeIntoFolder(tables, out, (table) => delimiterOf(report, table), onRows);
  return {
    out: isDatabase ? withoutPassword(out) : out,
    tables: tables.map((table, at) => ({ name: names[at] ?? table.name, rows: table.rows })),
  };
}

function delimiterOf({ tables, settings }: ScanReport, table: string): string {
  const notes = tables.find(({ name }) => name === table)?.notes ?? [];
  const delimiter = delimiterInNotes(notes) ?? settings.delimiter ?? '';
  if (/^(tab|\\t)$/i.test(delimiter)) return '\t';
  return /^(?!")[\t -~]$/.test(delimiter) ? delimiter : ',';
}
