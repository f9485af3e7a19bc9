import fc from 'fast-check';
import { expect, test } from 'vitest';
import { diagrams } from '../../generator/document/diagrams/diagram.ts';
import { withSeriesJoined } from '../../generator/document/diagrams/numbered-series.ts';
import { overviewDiagram } from '../../generator/document/diagrams/overview-diagram.ts';

// The text area of an A4 page with margins of 2 cm, at 96 pixels an inch.
const PAGE = { width: 642, height: 971 };

const link = fc.record({
  source: fc.nat(150).map((n) => `s${n}`),
  target: fc.nat(150).map((n) => `t${n}`),
});

function labelAt(boxes, side, { y }) {
  return boxes.find((box) => box.side === side && y > box.y && y < box.y + box.height).label;
}

test('every arrow is drawn between its own boxes, legibly and within a page', () => {
  const property = fc.property(fc.array(link, { maxLength: 400, size: 'max' }), (links) => {
    const drawn = new Set();
    for (const { boxes, arrows } of diagrams(links, 'Tables')) {
      expect(Math.max(...boxes.map((box) => box.x + box.width))).toBeLessThan(PAGE.width);
      expect(Math.max(...boxes.map((box) => box.y + box.height))).toBeLessThan(PAGE.height);
      expect(Math.min(...boxes.map((box) => box.fontSize))).toBeGreaterThanOrEqual(7);
      for (const { from, to } of arrows) {
        drawn.add(`${labelAt(boxes, 'source', from)} ${labelAt(boxes, 'target', to)}`);
      }
    }
    expect(drawn).toEqual(new Set(links.map(({ source, target }) => `${source} ${target}`)));
  });
  fc.assert(property, { seed: 1, numRuns: 40 });
});

test('a name too long for its box keeps its start and its end', () => {
  const [{ boxes }] = diagrams([{ source: `first${'_x'.repeat(80)}_last`, target: 't' }], 'Tables');
  expect(boxes[0].label).toMatch(/^first[_x]+…[_x]+last$/);
});

test('the overview is one legible page that counts every table, however many there are', () => {
  const anyLink = fc.record({
    source: fc.nat(2000).map((n) => `s${n}`),
    target: fc.oneof(fc.nat(5), fc.nat(300)).map((n) => `t${n}`),
  });
  const property = fc.property(
    fc.array(anyLink, { minLength: 1, maxLength: 1500, size: 'max' }),
    (links) => {
      const { boxes, arrows, height } = overviewDiagram(links, 'Tables').diagram;
      expect(height).toBeLessThan(PAGE.height);
      expect(arrows.length).toBeLessThanOrEqual(120);
      expect(Math.min(...boxes.map((box) => box.fontSize))).toBeGreaterThanOrEqual(7);
      for (const side of ['source', 'target']) {
        const sizes = boxes
          .filter((box) => box.side === side)
          .map(({ label }) => 1 + Number(/ and (\d+) other/.exec(label)?.[1] ?? 0));
        const tables = new Set(links.map((each) => each[side]));
        expect(sizes.reduce((sum, size) => sum + size, 0)).toBe(tables.size);
      }
    },
  );
  fc.assert(property, { seed: 1, numRuns: 30 });
});

test('sources that fill the same targets share a box only when they must', () => {
  const labels = (count) => {
    const links = Array.from({ length: count }, (_, n) => ({
      source: `s${n}`,
      target: `t${n % 2}`,
    }));
    return overviewDiagram(links, 'Tables').diagram.boxes.map(({ label }) => label);
  };
  expect(labels(40)).toHaveLength(42);
  expect(labels(60)).toEqual(['s0 and 29 others', 's1 and 29 others', 't0', 't1']);
});

test('numbered fields share a box only where the range names just those with these arrows', () => {
  const series = (stem, numbers) => numbers.map((it) => ({ source: stem + it, target: 'code' }));
  const sources = (links) => [...new Set(withSeriesJoined(links).map(({ source }) => source))];
  const dx = series('dx_', [10, 5, 6, 7, 8, 9, 4]);
  expect(sources([...dx, { source: 'dx_4', target: 'main' }])).toEqual(['dx_5 to dx_10', 'dx_4']);
  expect(sources(series('px', [1, 2, 3, 4, 5, 6, 8]))).toHaveLength(7);
});
