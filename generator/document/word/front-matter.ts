import {
  type FileChild,
  Footer,
  InternalHyperlink,
  PageNumber,
  PageReference,
  Paragraph,
  Tab,
  TableOfContents,
  TextRun,
} from 'docx';
import { xmlSafe } from '../../markup-text.ts';
import type { EtlDocument } from '../document-model.ts';
import type { Heading } from './body.ts';
import { TEXT_WIDTH } from './styles.ts';

/** Contents that would fill more than three pages list the chapters alone. */
const MOST_ENTRIES = 150;

export function titlePage({ title, subtitle, facts }: EtlDocument): Paragraph[] {
  return [
    new Paragraph({ heading: 'Title', children: [run(title)] }),
    new Paragraph({ style: 'Subtitle', children: [run(subtitle)] }),
    ...facts.map(
      ({ label, value }) =>
        new Paragraph({
          tabStops: [{ type: 'left', position: 1300 }],
          children: [run(label, 'strong'), tab(), run(value)],
        }),
    ),
  ];
}

export function contents(headings: readonly Heading[], isLaidOut: boolean): FileChild[] {
  const title = new Paragraph({ style: 'TOCHeading', pageBreakBefore: true, text: 'Contents' });
  if (isLaidOut) {
    const options = { hyperlink: true, headingStyleRange: '1-2', tabLeader: 'dot' } as const;
    return [title, new TableOfContents('Contents', options)];
  }
  // LibreOffice works out a page reference as it opens the file, but not one in a table of contents.
  const upTo = (depth: number): Heading[] => headings.filter(({ level }) => level <= depth);
  return [title, ...upTo(upTo(2).length <= MOST_ENTRIES ? 2 : 1).map(entry)];
}

function entry({ text, level, bookmark }: Heading): Paragraph {
  const children = [run(text), tab(), new PageReference(bookmark)];
  return new Paragraph({
    style: `TOC${level}`,
    tabStops: [{ type: 'right', position: TEXT_WIDTH, leader: 'dot' }],
    children: [new InternalHyperlink({ anchor: bookmark, children })],
  });
}

export function footer(title: string): Footer {
  const line = new Paragraph({
    style: 'Footer',
    tabStops: [{ type: 'right', position: TEXT_WIDTH }],
    children: [run(title), tab(), new TextRun({ children: [PageNumber.CURRENT] })],
  });
  return new Footer({ children: [line] });
}

function run(text: string, style?: string): TextRun {
  return new TextRun({ text: xmlSafe(text).replace(/\s+/g, ' '), style });
}

function tab(): TextRun {
  return new TextRun({ children: [new Tab()] });
}
