import { thresholdOf } from '../../spec/disclosure/policy.ts';
import { Failure } from '../../spec/failure.ts';
import { requireWithin } from '../../spec/limits/limit-failure.ts';
import { LIMITS } from '../../spec/limits/limits.ts';
import { DiskFiles } from '../files/disk-files.ts';
import type { FileOptions, FileReader, FileTable } from '../files/file-reader.ts';
import type { DataFile } from '../files/list-files.ts';
import type { TextRow } from '../files/pick-rows.ts';
import { SpoolFile } from '../files/spool.ts';
import { openPackage, type Package } from '../xlsx/package.ts';
import { rowVisitor, typedCell } from '../xlsx/sheet-rows.ts';
import { xmlWalker } from '../xlsx/walk-xml.ts';
import { type NumberText, numberTexts, plainNumber } from './number-formats.ts';
import { type ReadSheet, sheetTable } from './sheet-table.ts';
import { type NamedSheet, namingSomeone } from './shown-names.ts';

/** A scan parses nearly all of them, and would hold them twice. */
const MOST_STRING_BYTES_HELD = 100e6;

export function createReader(options: FileOptions): FileReader {
  const spoolFile = new SpoolFile();
  const files = new DiskFiles();
  return {
    kind: 'an .xlsx workbook',
    remedy: 'Open it in Excel, and save it as .xlsx without a password.',
    ignored: /^ScanReport.*\.xlsx$/i,
    open: (file) => openSheets(file, options, spoolFile, files),
    async close(): Promise<void> {
      files.close();
      await spoolFile.remove();
    },
  };
}

async function openSheets(
  file: DataFile,
  { hasHeader, policy }: FileOptions,
  spoolFile: SpoolFile,
  files: DiskFiles,
): Promise<FileTable[]> {
  requireWithin(LIMITS.excelFile, file.bytes);
  const workbook = await openPackage(files.open(file.path), MOST_STRING_BYTES_HELD);
  requireWithin(LIMITS.excelSheets, workbook.sheets.length);
  const { stylesPath, countsDaysFrom1904 } = workbook;
  const styles = stylesPath
    ? numberTexts(await workbook.read(stylesPath, LIMITS.workbookIndex), countsDaysFrom1904)
    : [];

  const filled: (NamedSheet & { position: number; read: ReadSheet })[] = [];
  for (const [index, { name, path }] of workbook.sheets.entries()) {
    const read: ReadSheet = () => readSheet(workbook, path, styles);
    const top = await firstRow(read);
    if (top) filled.push({ name, top: top.join(), position: index + 1, read });
  }
  if (!filled[0]) throw new Failure(`${file.name} has no sheet with any rows. Check the file.`);
  const options = { hasHeader, spoolFile, threshold: thresholdOf(policy, file.name) };
  if (filled.length === 1) return [sheetTable('', filled[0].read, options)];
  const mayNameSomeone = namingSomeone(filled);
  return filled.map((sheet) => {
    const name = mayNameSomeone(sheet) ? `sheet_${sheet.position}` : sheet.name;
    return sheetTable(name, sheet.read, options);
  });
}

async function firstRow(read: ReadSheet): Promise<TextRow | undefined> {
  for await (const [row] of read()) if (row) return row;
  return undefined;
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
