import { zip } from '../../engines/zip/zip.ts';

/** An .xlsx with one sheet, from the XML of its rows and shared strings. `parts` go over its own. */
export async function workbookOf({ rows = '', strings = '', name = 'a', parts = {} }) {
  const link = (id, target) => `<Relationship Id="${id}" Type="/${id}" Target="${target}.xml"/>`;
  const links =
    link('worksheet', 'sheet') + link('sharedStrings', 'strings') + link('styles', 'styles');
  const bytes = await zip({
    'xl/_rels/workbook.xml.rels': `<Relationships>${links}</Relationships>`,
    'xl/workbook.xml': `<workbook><sheet name="${name}" r:id="worksheet"/></workbook>`,
    'xl/styles.xml':
      '<styleSheet><cellXfs><xf numFmtId="0"/><xf numFmtId="14"/></cellXfs></styleSheet>',
    'xl/strings.xml': `<?xml version="1.0"?><sst>${strings}</sst>`,
    'xl/sheet.xml': `<worksheet><sheetData>${rows}</sheetData></worksheet>`,
    ...parts,
  });
  return Buffer.from(bytes);
}

export function inlineRow(...texts) {
  return `<row>${texts.map((text) => `<c t="inlineStr"><is><t>${text}</t></is></c>`).join('')}</row>`;
}
