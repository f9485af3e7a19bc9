import { readFile } from 'node:fs/promises';
import { Failure } from '../../spec/failure.ts';
import type { DelimitedFile } from '../delimited/list-files.ts';
import { looksLikeData } from '../files/data-names.ts';
import type { FileOptions, FileReader, FileTable } from '../files/file-reader.ts';
import type { TextRow } from '../files/pick-rows.ts';
import { openPackage, type Package } from '../xlsx/package.ts';
import { rowVisitor, typedCell } from '../xlsx/sheet-rows.ts';
import { xmlWalker } from '../xlsx/walk-xml.ts';
import { type NumberText, numberTexts, plainNumber } from './number-formats.ts';
import { type ReadSheet, sheetTable } from './sheet-table.ts';

const LARGEST_FILE = 1e9;
const LIMIT = 'the limit for a workbook. Save its sheets as CSV.';

export function createReader({ hasHeader }: FileOptions): FileReader {
  return {
    kind: 'an .xlsx workbook',
    remedy: 'Open it in Excel, and save it as .xlsx without a password.',
    ignored: /^ScanReport.*\.xlsx$/i,
    open: (file) => openSheets(file, hasHeader),
  };
}

async function openSheets(file: DelimitedFile, hasHeader?: boolean): Promise<FileTable[]> {
  if (file.bytes > LARGEST_FILE) throw new Failure(`${file.name} is larger than 1 GB, ${LIMIT}`);
  const workbook = await openPackage(await readFile(file.path), { label: file.name, limit: LIMIT });
  const { stylesPath, countsDaysFrom1904 } = workbook;
  const styles = stylesPath ? numberTexts(await workbook.read(stylesPath), countsDaysFrom1904) : [];

  const filled: { name: string; read: ReadSheet }[] = [];
  for (const [index, { name, path }] of workbook.sheets.entries()) {
    const read: ReadSheet = () => readSheet(workbook, path, styles);
    // Some workbooks have a sheet for each patient, and others one for each year.
    const isPrivate = looksLikeData(name) && !/^(19|20)\d\d$/.test(name);
    if (await hasRows(read)) filled.push({ name: isPrivate ? `sheet_${index + 1}` : name, read });
  }
  if (filled.length > 1) return filled.map(({ name, read }) => sheetTable(name, read, hasHeader));
  if (!filled[0]) throw new Failure(`${file.name} has no sheet with any rows. Check the file.`);
  return [sheetTable('', filled[0].read, hasHeader)];
}

async function hasRows(read: ReadSheet): Promise<boolean> {
  for await (const batch of read()) if (batch.length > 0) return true;
  return false;
}

async function* readSheet(
  { strings, stream }: Package,
  path: string,
  styles: readonly NumberText[],
): AsyncGenerator<TextRow[]> {
  function cellText(text: string, { t = 'n', s = '0' }: Readonly<Record<string, string>>): string {
    if (text === '' || t === 'e') return text;
    if (t === 'd') return text.replace(/T00:00:00(\.0+)?Z?$/, '').replace('T', ' ');
    if (t === 'n') return (styles[Number(s)] ?? plainNumber)(text);
    return String(typedCell(text, t, strings));
  }
  const rows: TextRow[] = [];
  const walker = xmlWalker(
    rowVisitor(cellText, (row) => {
      if (row.some((cell) => cell?.trim())) rows.push(row);
    }),
  );
  for await (const piece of stream(path)) {
    walker.write(piece);
    yield rows.splice(0);
  }
  walker.end();
}
