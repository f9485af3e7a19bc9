import type { IParagraphStyleOptions, IStylesOptions } from 'docx';
import { COLOURS } from '../diagrams/colours.ts';

/** A4, in twentieths of a point. */
export const PAGE = { width: 11906, height: 16838, margin: 1134 };
export const TEXT_WIDTH = PAGE.width - 2 * PAGE.margin;

// Font sizes are in half points. All formatting is in styles, so that a site can restyle it in Word.
export const STYLES: IStylesOptions = {
  default: {
    document: {
      run: { font: 'Calibri', size: 21, color: COLOURS.ink },
      paragraph: { spacing: { after: 120 } },
    },
    title: {
      run: { size: 56, bold: true, color: COLOURS.accent },
      paragraph: { spacing: { before: 3600, after: 120 } },
    },
    heading1: {
      run: { size: 36, bold: true, color: COLOURS.accent },
      paragraph: { outlineLevel: 0, keepNext: true, spacing: { after: 160 } },
    },
    heading2: {
      run: { size: 26, bold: true, color: COLOURS.accent },
      paragraph: { outlineLevel: 1, keepNext: true, spacing: { before: 320, after: 100 } },
    },
    heading3: {
      run: { size: 22, bold: true, color: COLOURS.ink },
      paragraph: { outlineLevel: 2, keepNext: true, spacing: { before: 240, after: 80 } },
    },
  },
  paragraphStyles: [
    style('Subtitle', 'Subtitle', {
      run: { size: 30, color: COLOURS.quiet },
      paragraph: { spacing: { after: 720 } },
    }),
    style('BodyText', 'Body Text', { paragraph: { spacing: { before: 80, after: 80 } } }),
    style('TOCHeading', 'TOC Heading', {
      run: { size: 36, bold: true, color: COLOURS.accent },
      paragraph: { spacing: { after: 160 } },
    }),
    style('TOC1', 'toc 1', {
      run: { bold: true },
      paragraph: { spacing: { before: 80, after: 0 } },
    }),
    style('TOC2', 'toc 2', { paragraph: { indent: { left: 280 }, spacing: { after: 0 } } }),
    style('TableText', 'Table Text', {
      run: { size: 18 },
      paragraph: { spacing: { before: 30, after: 30 } },
    }),
    style('TableHeading', 'Table Heading', {
      basedOn: 'TableText',
      run: { bold: true, color: COLOURS.accent },
      paragraph: { keepNext: true },
    }),
    style('Diagram', 'Diagram', {
      paragraph: { alignment: 'center', spacing: { before: 120, after: 200 } },
    }),
    style('DiagramLabel', 'Diagram Label', {
      // In a wider font, a name that wrapped would push the rest of its column off their boxes.
      paragraph: { alignment: 'center', indent: { left: -600, right: -600 } },
    }),
    style('Footer', 'footer', { run: { size: 17, color: COLOURS.quiet } }),
  ],
  characterStyles: [
    { id: 'name', name: 'Name', run: { color: COLOURS.accent } },
    { id: 'code', name: 'Code', run: { font: 'Courier New', size: 17 } },
    { id: 'strong', name: 'Label', run: { bold: true } },
    { id: 'quiet', name: 'Aside', run: { italics: true, color: COLOURS.quiet } },
  ],
};

function style(
  id: string,
  name: string,
  options: Partial<IParagraphStyleOptions>,
): IParagraphStyleOptions {
  return { id, name, basedOn: 'Normal', ...options };
}
