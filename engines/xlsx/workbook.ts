import { Failure } from '../../spec/failure.ts';
import { LimitFailure } from '../../spec/limits/limit-failure.ts';
import { LIMITS } from '../../spec/limits/limits.ts';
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
    if (cause instanceof LimitFailure) throw cause.in(label);
    throw new Failure(
      `${label} is not an .xlsx workbook, or it is damaged or protected by a password. ` +
        'Ask for a fresh copy, or open it in Excel and save it as .xlsx without a password.',
      { cause },
    );
  };
  const { sheets, strings, read } = await openPackage(bytes).catch(unreadable);
  const paths = new Map(sheets.map(({ name, path }) => [name.toLowerCase(), path]));

  async function rows(sheetName: string, most?: number): Promise<Row[]> {
    const path = paths.get(sheetName.toLowerCase());
    if (path === undefined) return [];
    return sheetRows(await read(path, LIMITS.reportSheet), strings, most);
  }
  return {
    sheetNames: sheets.map(({ name }) => name),
    rows: (...part) => rows(...part).catch(unreadable),
  };
}
