import { dropWhile } from 'es-toolkit/array';
import { type Block, indentOf, isEmpty, keepsLineEnds, type Lines } from './block-lines.ts';
import { standsApart } from './layout.ts';
import type { Match } from './match-keys.ts';

/**
 * The saved entries of a block, with what stood between the written ones. A comment right above an
 * entry moves and goes with it. One that an empty line sets apart is a heading, and outlasts it.
 */
export function joinEntries(
  { column, entries, below }: Block,
  matches: readonly Match[],
  saved: readonly Lines[],
): Lines {
  const [top = [], ...others] = entries.map(({ above }) => above);
  const isFile = matches[0]?.path.length === 1;
  const isFixed = (line: string): boolean => isFile || isEmpty(line) || indentOf(line) > column;
  const head = top.slice(0, top.findLastIndex(isFixed) + 1);
  const usualGap = others.at(-1)?.some(isEmpty);

  const kept = new Set(matches.map(({ from }) => from));
  const aboveKept = new Map<number | undefined, Lines>();
  let headings: Lines = [];
  for (const [at, above] of [top.slice(head.length), ...others].entries()) {
    const all = headings.length > 0 ? [...headings, ...dropWhile(above, isEmpty)] : above;
    if (kept.has(at)) aboveKept.set(at, all);
    headings = kept.has(at) ? [] : headingsIn(all);
  }

  const joined: Lines[] = [head];
  function append(loose: Lines, isFirst = false): void {
    const takesGap = !isFirst && !keepsLineEnds(joined.at(-1) ?? []);
    joined.push(takesGap ? loose : dropWhile(loose, isEmpty));
  }
  for (const [at, match] of matches.entries()) {
    // An entry that was first, or is new, has no gap of its own above it.
    const needsGap = !match.from && standsApart(match) && (isFile || usualGap !== false);
    append([...(needsGap ? [''] : []), ...(aboveKept.get(match.from) ?? [])], at === 0);
    joined.push(saved[at] ?? []);
  }
  append([...headings, ...below]);
  return joined.flat();
}

function headingsIn(above: Lines): Lines {
  const lines = above.slice(0, above.findLastIndex(isEmpty) + 1);
  return lines.every(isEmpty) ? [] : lines;
}
