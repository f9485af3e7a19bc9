import fc from 'fast-check';
import { expect, test } from 'vitest';
import { diagrams } from '../../generator/document/diagram.ts';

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
