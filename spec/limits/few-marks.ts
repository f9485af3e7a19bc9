import { requireWithin } from './limit-failure.ts';
import type { Limit } from './limits.ts';

interface Searchable {
  readonly length: number;
  indexOf(mark: string, from?: number): number;
}

/** Bounds how much a parser will build from a text, by counting the characters that divide it. */
export function requireFewMarks(
  limit: Limit,
  text: Searchable,
  marks: Iterable<string>,
  name?: string,
): void {
  if (text.length <= limit.most) return;
  let count = 0;
  for (const mark of marks) {
    for (let at = text.indexOf(mark); at >= 0; at = text.indexOf(mark, at + 1)) {
      requireWithin(limit, ++count, name);
    }
  }
}
