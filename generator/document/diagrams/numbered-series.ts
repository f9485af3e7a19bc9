import { groupBy } from '../../../spec/group-by.ts';
import type { Link } from './diagram.ts';

const SHORTEST_SERIES = 6;

/**
 * Claims data has fields such as `dx_1` to `dx_45`. Where they are numbered without a gap and fill
 * the same targets, they share one name, and so one box in place of pages of them.
 */
export function withSeriesJoined(links: readonly Link[]): Link[] {
  const numbered = groupBy(links, ({ source }) => source).flatMap((own) => {
    const [source, stem, digits] = /^(.*\D)(\d+)$/.exec(own[0].source) ?? [];
    const targets = [...new Set(own.map(({ target }) => target))].sort();
    return source ? { source, kind: JSON.stringify([stem, targets]), number: Number(digits) } : [];
  });
  const names = new Map<string, string>();
  for (const alike of groupBy(numbered, ({ kind }) => kind)) {
    alike.sort((a, b) => a.number - b.number);
    const [first] = alike;
    const isUnbroken = alike.every(({ number }, at) => number === first.number + at);
    if (alike.length < SHORTEST_SERIES || !isUnbroken) continue;
    for (const { source } of alike) names.set(source, `${first.source} to ${alike.at(-1)?.source}`);
  }
  return links.map((link) => ({ ...link, source: names.get(link.source) ?? link.source }));
}
