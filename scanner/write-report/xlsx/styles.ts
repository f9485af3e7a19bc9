import { MAIN_NAMESPACE, XML_HEAD } from './xml-text.ts';

const TOP = '<alignment vertical="top"/>';
// The indent keeps a count apart from the next field's values, and clear of a filter's button.
const RIGHT = '<alignment horizontal="right" vertical="top" indent="2"/>';
const [GENERAL, THOUSANDS, TEXT, PERCENT] = [0, 3, 49, 164];

/** Each is a number format, a font, a fill and an alignment. */
const FORMATS = {
  plain: [GENERAL, 0, 0, TOP],
  header: [GENERAL, 1, 2, TOP],
  figureHeader: [GENERAL, 1, 2, RIGHT],
  // Excel leaves a cell in this format as text when it is edited, even if it starts with `=`.
  text: [TEXT, 0, 0, TOP],
  lines: [GENERAL, 0, 0, '<alignment vertical="top" wrapText="1"/>'],
  count: [THOUSANDS, 0, 0, RIGHT],
  percent: [PERCENT, 0, 0, RIGHT],
  figure: [GENERAL, 0, 0, RIGHT],
  link: [GENERAL, 2, 0, TOP],
  faint: [GENERAL, 3, 0, TOP],
} as const;

export type Style = keyof typeof FORMATS;

export const STYLE_NUMBERS: ReadonlyMap<string, number> = new Map(
  Object.keys(FORMATS).map((style, index) => [style, index]),
);

const font = (traits: string, colour: string): string =>
  `<font>${traits}<sz val="11"/><color rgb="FF${colour}"/><name val="Calibri"/></font>`;

const formats = Object.values(FORMATS).map(
  ([number, fontId, fillId, alignment]) =>
    `<xf numFmtId="${number}" fontId="${fontId}" fillId="${fillId}" borderId="0" xfId="0" ` +
    `applyNumberFormat="1" applyFont="1" applyFill="1" applyAlignment="1">${alignment}</xf>`,
);

export const STYLES_XML = `${XML_HEAD}<styleSheet xmlns="${MAIN_NAMESPACE}">
<numFmts count="1"><numFmt numFmtId="${PERCENT}" formatCode="0.0%"/></numFmts>
<fonts count="4">
${font('', '000000')}${font('<b/>', '1F2937')}${font('<u/>', '1D4ED8')}${font('<i/>', '6B7280')}
</fonts>
<fills count="3">
<fill><patternFill patternType="none"/></fill><fill><patternFill patternType="gray125"/></fill>
<fill><patternFill patternType="solid"><fgColor rgb="FFE5E9F0"/></patternFill></fill>
</fills>
<borders count="1"><border><left/><right/><top/><bottom/><diagonal/></border></borders>
<cellStyleXfs count="1"><xf numFmtId="0" fontId="0" fillId="0" borderId="0"/></cellStyleXfs>
<cellXfs count="${formats.length}">${formats.join('')}</cellXfs>
<cellStyles count="1"><cellStyle name="Normal" xfId="0" builtinId="0"/></cellStyles>
</styleSheet>`;
