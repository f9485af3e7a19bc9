import { expect } from 'vitest';

/** `places` are indexes, as `findIndex` or `search` gives them: all must be found, in this order. */
export function expectInOrder(places) {
  expect(places).not.toContain(-1);
  expect(places).toEqual(places.toSorted((a, b) => a - b));
}
