import { mean, sumBy } from 'es-toolkit/math';
import { groupBy } from '../../../spec/group-by.ts';
import type { DiagramBlock, DiagramBox } from '../document-model.ts';

export interface Link {
  readonly source: string;
  readonly target: string;
}

// In pixels. This leaves room for headings on an A4 page, and on US Letter.
export const WIDTH = 630;
export const MAX_HEIGHT = 730;
const BOX_WIDTH = 220;
const ROOMY_ROW = 25;
const TIGHTEST_ROW = 17;
export const MAX_ROWS = Math.floor(MAX_HEIGHT / TIGHTEST_ROW);

const FONT_SIZE = 9;
const SMALLEST_FONT_SIZE = 7;

/**
 * Sources on the left, and targets on the right in the order of `links`. What would be too small
 * to read on one page is drawn as several diagrams.
 */
export function diagrams(links: readonly Link[], subject: string): DiagramBlock[] {
  const parts = splitToFit(links);
  return parts.map((part, index) =>
    layOut(part, parts.length > 1 ? `${subject}, part ${index + 1} of ${parts.length}` : subject),
  );
}

function splitToFit(links: readonly Link[]): Link[][] {
  const parts: { links: Link[]; sources: Set<string>; targets: Set<string> }[] = [];
  for (const link of links) {
    let part = parts.at(-1);
    if (!part || overflows(part.targets, link.target) || overflows(part.sources, link.source)) {
      part = { links: [], sources: new Set(), targets: new Set() };
      parts.push(part);
    }
    part.links.push(link);
    part.sources.add(link.source);
    part.targets.add(link.target);
  }
  return parts.map((part) => part.links);
}

function overflows(column: ReadonlySet<string>, label: string): boolean {
  return column.size >= MAX_ROWS && !column.has(label);
}

/** Takes no more than `MAX_ROWS` sources, and as many targets. */
export function layOut(links: readonly Link[], description: string): DiagramBlock {
  const targets = [...new Set(links.map(({ target }) => target))];
  const fed = groupBy(links, ({ source }) => source).map((own) => {
    const rows = new Set(own.map(({ target }) => targets.indexOf(target)));
    return [own[0].source, [...rows]] as const;
  });
  // Each source stands near the middle of its targets, so that few arrows cross.
  const sources = fed.sort(([, a], [, b]) => mean(a) - mean(b));

  const rows = Math.max(sources.length, targets.length);
  const pitch = Math.min(ROOMY_ROW, MAX_HEIGHT / rows);
  const height = pitch * 0.82;
  const top = (row: number, count: number): number => ((row + 0.5) * (rows / count) - 0.5) * pitch;
  const box = (side: DiagramBox['side'], label: string, y: number): DiagramBox => ({
    side,
    x: side === 'source' ? 0 : WIDTH - BOX_WIDTH,
    y,
    width: BOX_WIDTH,
    height,
    ...fitLabel(label, Math.min(FONT_SIZE, Math.floor(height * 0.58))),
  });

  return {
    kind: 'diagram',
    description,
    width: WIDTH,
    height: (rows - 1) * pitch + height,
    boxes: [
      ...sources.map(([label], row) => box('source', label, top(row, sources.length))),
      ...targets.map((label, row) => box('target', label, top(row, targets.length))),
    ],
    arrows: sources.flatMap(([, targetRows], row) =>
      targetRows.map((targetRow) => ({
        from: { x: BOX_WIDTH, y: top(row, sources.length) + height / 2 },
        to: { x: WIDTH - BOX_WIDTH, y: top(targetRow, targets.length) + height / 2 },
      })),
    ),
  };
}

/** A long name is set smaller, and then loses its middle: names often differ only at the end. */
export function fitLabel(
  text: string,
  largest: number,
  boxWidth = BOX_WIDTH,
): Pick<DiagramBox, 'label' | 'fontSize'> {
  const points = (boxWidth - 12) * 0.75;
  const characters = [...text.replace(/\s+/g, ' ')];
  const ems = sumBy(characters, (character) => widthInEms(character));
  const fontSize = Math.min(largest, Math.floor(points / ems));
  if (fontSize >= SMALLEST_FONT_SIZE) return { label: characters.join(''), fontSize };

  const half = Math.floor((characters.length * points) / SMALLEST_FONT_SIZE / ems / 2) - 1;
  const label = [...characters.slice(0, half), '…', ...characters.slice(-half)].join('');
  return { label, fontSize: SMALLEST_FONT_SIZE };
}

/** Generous for a sans-serif font. */
function widthInEms(character: string): number {
  if (/[mwMW]|[^\0-\u04ff]/u.test(character)) return 1;
  return /\p{Lu}/u.test(character) ? 0.62 : 0.5;
}
