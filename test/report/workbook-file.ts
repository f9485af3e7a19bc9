import { join } from 'node:path';
import { strToU8, zipSync } from 'fflate';
import { scratchFolder } from '../scratch-folder.ts';

/** Writes text as ECMA-376 says, with the characters that XML cannot hold as `_xHHHH_`. */
function xmlText(text) {
  return text
    .replace(/_(?=x[\da-fA-F]{4}_)/g, '_x005F_')
    .replace(/[^\P{Cc}\n]/gu, (c) => `_x${c.charCodeAt(0).toString(16).padStart(4, '0')}_`)
    .replace(/[&<>"\n]/g, (c) => `&#${c.charCodeAt(0)};`);
}

/** A cell is text, a number, null, or `{ xml }` for one that is written out by hand. */
function cellXml(cell) {
  if (cell === null) return '<c/>';
  if (typeof cell === 'number') return `<c><v>${cell}</v></c>`;
  return cell.xml ?? `<c t="inlineStr"><is><t>${xmlText(cell)}</t></is></c>`;
}

/** An .xlsx of the given rows by sheet name. It is stored uncompressed, so tests can damage it. */
export function workbookBytes(sheets) {
  const parts = {};
  let links = '';
  let names = '';
  for (const [index, [name, rows]] of Object.entries(sheets).entries()) {
    const xml = rows.map((row) => `<row>${row.map(cellXml).join('')}</row>`).join('\n');
    parts[`xl/sheet${index}.xml`] = strToU8(`<worksheet><sheetData>${xml}</sheetData></worksheet>`);
    links += `<Relationship Id="r${index}" Target="sheet${index}.xml"/>`;
    names += `<sheet name="${xmlText(name)}" r:id="r${index}"/>`;
  }
  parts['xl/_rels/workbook.xml.rels'] = strToU8(`<Relationships>${links}</Relationships>`);
  parts['xl/workbook.xml'] = strToU8(`<workbook><sheets>${names}</sheets></workbook>`);
  return Buffer.from(zipSync(parts, { level: 0 }));
}

export function reportFile(bytes) {
  return join(scratchFolder({ 'report.xlsx': bytes }), 'report.xlsx');
}

export function workbookFile(sheets) {
  return reportFile(workbookBytes(sheets));
}

/** The sheets of a report with one table, `t`. */
export function oneTable(fields, valueRows) {
  return {
    'Field Overview': [['Table', 'Field'], ...fields.map((field) => ['t', field])],
    t: valueRows,
  };
}
