import { Failure } from '../../spec/failure.ts';
import { openPackage } from './package.ts';
import { type Row, sheetRows } from './sheet-rows.ts';

export interface Workbook {
  readonly sheetNames: readonly string[];
  /** Unpacks one sheet, named in any case. A sheet that is not there has no rows. */
  rows(sheetName: string, most?: number): Promise<Row[]>;
}

/** `label` names the file in messages. */
export async function openWorkbook(bytes: Buffer, label: string): Promise<Workbook> {
  const unreadable = (cause: unknown): never => {
    if (cause instanceof Failure) throw cause;
    throw new Failure(
      `${label} is not an .xlsx workbook, or it is damaged or protected by a password. ` +
        'Ask for a fresh copy, or open it in Excel and save it as .xlsx without a password.',
      { cause },
    );
  };
  const { sheets, strings, read } = await openPackage(bytes, {
    label,
    limit:
      'the limit for a scan report. Scan fewer tables at a time, or lower MAX_DISTINCT_VALUES.',
  }).catch(unreadable);
  const paths = new Map(sheets.map(({ name, path }) => [name.toLowerCase(), path]));

  async function rows(sheetName: string, most?: number): Promise<Row[]> {
    const path = paths.get(sheetName.toLowerCase());
    return path === undefined ? [] : sheetRows(await read(path), strings, most);
  }
  return {
    sheetNames: sheets.map(({ name }) => name),
    rows: (...part) => rows(...part).catch(unreadable),
  };
}
