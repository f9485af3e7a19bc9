import type { GeneratedFile } from '../../generated-file.ts';
import { escapeMarkup } from '../../markup-text.ts';
import type { Chapter, EtlDocument } from '../document-model.ts';
import { type Address, blockHtml } from './html-blocks.ts';
import stylesheet from './page.css?raw';

/** A page has no script and loads nothing, wherever it is published. */
const POLICY = "default-src 'none'; style-src 'unsafe-inline'";

/** A page for each chapter, each whole in itself. The first is `index.html`. */
export function htmlFiles(document: EtlDocument): GeneratedFile[] {
  const address: Address = (anchor) => `${anchor}.html`;
  return document.chapters.map((chapter) => ({
    name: address(chapter.anchor),
    content: page(document, [chapter], address),
  }));
}

/** The whole document as one page, to send by mail. */
export function singleHtmlFile(document: EtlDocument): string {
  return page(document, document.chapters, (anchor) => `#${anchor}`);
}

function page(document: EtlDocument, shown: readonly Chapter[], address: Address): string {
  const [first] = shown;
  const isFront = first === document.chapters[0];
  const title = isFront ? document.title : `${first?.title} · ${document.title}`;
  return `<!doctype html>
<html lang="en">
<head>
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta http-equiv="Content-Security-Policy" content="${POLICY}">
<title>${escapeMarkup(title)}</title>
<style>
${stylesheet}</style>
</head>
<body>
<main>
${isFront ? titleBlock(document) : ''}
${shown.map((chapter) => chapterHtml(chapter, address)).join('\n')}
</main>
${navigation(document, shown.length === 1 ? first : undefined, address)}
</body>
</html>
`;
}

function titleBlock({ title, subtitle, facts }: EtlDocument): string {
  const terms = facts.map(
    ({ label, value }) => `<dt>${escapeMarkup(label)}</dt><dd>${escapeMarkup(value)}</dd>`,
  );
  return [
    `<header><h1>${escapeMarkup(title)}</h1><p>${escapeMarkup(subtitle)}</p>`,
    `<dl>${terms.join('')}</dl></header>`,
  ].join('\n');
}

function chapterHtml({ title, anchor, blocks }: Chapter, address: Address): string {
  return [
    `<section id="${anchor}"><h1>${escapeMarkup(title)}</h1>`,
    ...blocks.map((block, index) => blockHtml(block, headingId(anchor, index), address)),
    '</section>',
  ].join('\n');
}

function headingId(anchor: string, blockIndex: number): string {
  return `${anchor}-${blockIndex}`;
}

/** Every chapter, and the sections of the one that is open. */
function navigation(document: EtlDocument, open: Chapter | undefined, address: Address): string {
  const items = document.chapters.map((chapter) => {
    const isOpen = chapter === open;
    const current = isOpen ? ' aria-current="page"' : '';
    const link = `<a href="${address(chapter.anchor)}"${current}>${escapeMarkup(chapter.title)}</a>`;
    return `<li>${link}${isOpen ? sectionLinks(chapter) : ''}</li>`;
  });
  const title = `<p>${escapeMarkup(document.title)}</p>`;
  return `<nav aria-label="Contents">${title}<ul>\n${items.join('\n')}\n</ul></nav>`;
}

function sectionLinks({ anchor, blocks }: Chapter): string {
  const items = blocks.flatMap((block, index) =>
    block.kind === 'heading' && block.level === 2
      ? `<li><a href="#${headingId(anchor, index)}">${escapeMarkup(block.text)}</a></li>`
      : [],
  );
  return items.length > 0 ? `<ul>${items.join('')}</ul>` : '';
}
