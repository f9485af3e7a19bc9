import { counted } from '../../../spec/counted.ts';
import { type Group, groupBy } from '../../../spec/group-by.ts';
import type { DiagramBlock } from '../document-model.ts';
import { type Link, layOut, MAX_ROWS } from './diagram.ts';

interface OverviewDiagram {
  readonly diagram: DiagramBlock;
  /** Whether some box stands for several tables. */
  readonly isGrouped: boolean;
  readonly arrowsLeftOut: number;
}

/** More would be a grey mass. */
const MOST_ARROWS = 120;
/** Boxes of many tables are linked to nearly everything, so only their main arrows tell anything. */
const MOST_ARROWS_OF_GROUPS = 45;

/**
 * Always one page. Where the tables are too many for a box each, targets share a box with their
 * neighbours, and sources with those that fill the same targets.
 */
export function overviewDiagram(links: readonly Link[], description: string): OverviewDiagram {
  const targets = [...new Set(links.map(({ target }) => target))];
  const toBoxes = relabelled(links, 'target', inRuns(targets));
  const bySource = groupBy(toBoxes, ({ source }) => source);
  const boxed = relabelled(toBoxes, 'source', alikeSources(bySource));
  const bundles = groupBy(boxed, ({ source, target }) => `${source}\0${target}`);
  const isGrouped = Math.max(targets.length, bySource.length) > MAX_ROWS;
  const drawn = strongest(bundles, isGrouped ? MOST_ARROWS_OF_GROUPS : MOST_ARROWS);
  return {
    diagram: layOut(drawn, description),
    isGrouped,
    arrowsLeftOut: bundles.length - drawn.length,
  };
}

/** At most a page of runs, as even as they can be. */
function inRuns(names: readonly string[]): string[][] {
  const count = Math.min(names.length, MAX_ROWS);
  const start = (run: number): number => Math.floor((run * names.length) / count);
  return Array.from({ length: count }, (_, run) => names.slice(start(run), start(run + 1)));
}

/** The finest grouping that fits: none, by all of their targets, or by the first of them. */
function alikeSources(bySource: readonly Group<Link>[]): string[][] {
  const fitting = [
    groupBy(bySource, ([{ source }]) => source),
    groupBy(bySource, (links) => [...new Set(links.map(({ target }) => target))].join('\0')),
  ].find((groups) => groups.length <= MAX_ROWS);
  const groups = fitting ?? groupBy(bySource, ([{ target }]) => target);
  return groups.map((group) => group.map(([{ source }]) => source));
}

function relabelled(links: readonly Link[], side: keyof Link, groups: string[][]): Link[] {
  const labels = new Map(
    groups.flatMap((names) => {
      const others = names.length > 1 ? ` and ${counted(names.length - 1, 'other')}` : '';
      return names.map((name) => [name, `${names[0]}${others}`] as const);
    }),
  );
  return links.map((link) => ({ ...link, [side]: labels.get(link[side]) }));
}

/** An arrow for each box, and then those that stand for the most mappings, in their own order. */
function strongest(bundles: readonly Group<Link>[], most: number): Link[] {
  const ranked = bundles.toSorted((a, b) => b.length - a.length).map(([link]) => link);
  const kept = new Set<Link>();
  const [sources, targets] = [new Set<string>(), new Set<string>()];
  for (const link of ranked) {
    if (!sources.has(link.source) || !targets.has(link.target)) kept.add(link);
    sources.add(link.source);
    targets.add(link.target);
  }
  for (const link of ranked) if (kept.size < most) kept.add(link);
  return bundles.map(([link]) => link).filter((link) => kept.has(link));
}
