import { zip } from '../../../engines/zip/zip.ts';
import { type Sheet, sheetXml } from './sheet.ts';
import { STYLES_XML } from './styles.ts';
import { MAIN_NAMESPACE, XML_HEAD, xmlText } from './xml-text.ts';

// exceljs takes longer to load than a small scan does to run, and escapes text in ways that
// Rabbit-in-a-Hat misreads. A report needs only these few parts of the format.

const PACKAGE = 'http://schemas.openxmlformats.org/package/2006';
const RELATIONSHIPS = 'http://schemas.openxmlformats.org/officeDocument/2006/relationships';
const CONTENT_TYPE = 'application/vnd.openxmlformats-officedocument.spreadsheetml';

export function workbookBytes(sheets: readonly Sheet[]): Promise<Uint8Array> {
  const strings = new Map<string, number>();
  const numberOf = (text: string): number => {
    if (!strings.has(text)) strings.set(text, strings.size);
    return strings.get(text) ?? 0;
  };
  const parts = [
    ...sheets.map((sheet, index) => ({
      kind: 'worksheet',
      path: `worksheets/sheet${index + 1}.xml`,
      xml: sheetXml(sheet, numberOf),
    })),
    { kind: 'styles', path: 'styles.xml', xml: STYLES_XML },
    { kind: 'sharedStrings', path: 'sharedStrings.xml', xml: stringsXml([...strings.keys()]) },
  ];

  return zip({
    '[Content_Types].xml': contentTypesXml(parts),
    '_rels/.rels': relationshipsXml([{ kind: 'officeDocument', path: 'xl/workbook.xml' }]),
    'xl/workbook.xml': workbookXml(sheets),
    'xl/_rels/workbook.xml.rels': relationshipsXml(parts),
    ...Object.fromEntries(parts.map(({ path, xml }) => [`xl/${path}`, xml])),
  });
}

function stringsXml(texts: readonly string[]): string {
  const items = texts.map((text) => `<si><t xml:space="preserve">${xmlText(text)}</t></si>`);
  return `${XML_HEAD}<sst xmlns="${MAIN_NAMESPACE}" uniqueCount="${texts.length}">${items.join('')}</sst>`;
}

function workbookXml(sheets: readonly Sheet[]): string {
  const items = sheets.map(
    ({ name }, index) =>
      `<sheet name="${xmlText(name)}" sheetId="${index + 1}" r:id="rId${index + 1}"/>`,
  );
  return (
    `${XML_HEAD}<workbook xmlns="${MAIN_NAMESPACE}" xmlns:r="${RELATIONSHIPS}">` +
    `<bookViews><workbookView/></bookViews><sheets>${items.join('')}</sheets></workbook>`
  );
}

function relationshipsXml(parts: readonly { kind: string; path: string }[]): string {
  const items = parts.map(
    ({ kind, path }, index) =>
      `<Relationship Id="rId${index + 1}" Type="${RELATIONSHIPS}/${kind}" Target="${path}"/>`,
  );
  return `${XML_HEAD}<Relationships xmlns="${PACKAGE}/relationships">${items.join('')}</Relationships>`;
}

function contentTypesXml(parts: readonly { kind: string; path: string }[]): string {
  const items = [{ kind: 'sheet.main', path: 'workbook.xml' }, ...parts].map(
    ({ kind, path }) =>
      `<Override PartName="/xl/${path}" ContentType="${CONTENT_TYPE}.${kind}+xml"/>`,
  );
  return (
    `${XML_HEAD}<Types xmlns="${PACKAGE}/content-types">` +
    '<Default Extension="rels" ContentType="application/vnd.openxmlformats-package.relationships+xml"/>' +
    `<Default Extension="xml" ContentType="application/xml"/>${items.join('')}</Types>`
  );
}
