import { type Edge, MarkerType, type Node } from '@xyflow/react';
import { groupBy } from '../../../spec/group-by.ts';
import { type Problem, problemsOfTable } from '../../../spec/mapping/check/problem.ts';
import type { Star, StarLink } from '../../../spec/warehouse/stars.ts';
import { branchCourse, type Course, referenceCourse } from './link-course.ts';
import type { Card } from './star-geometry.ts';

/** All that the stars' canvas shows. */
export interface Drawing {
  readonly cards: readonly Card[];
  readonly links: readonly StarLink[];
  /** Those of the whole model, also while one is shown. */
  readonly stars: readonly Star[];
  readonly problems: readonly Problem[];
  readonly selected: Card | undefined;
}

export type TableNode = Node<
  {
    readonly card: Card;
    readonly isSelected: boolean;
    readonly isFaded: boolean;
    readonly isTabStop: boolean;
    /** The facts whose stars it is in. */
    readonly facts: readonly string[];
    readonly fault?: string;
  },
  'table'
>;

export type LinkEdge = Edge<
  {
    readonly course: Course;
    readonly roles: readonly { readonly name: string; readonly view?: string }[];
    readonly isMade: boolean;
    readonly emphasis?: 'forward' | 'faded';
  },
  'link'
>;

const idOf = ({ column, row }: Card): string => `${column}-${row}`;

/** Among several stars, a selection brings its own tables forward. */
function isCrowded({ cards }: Drawing): boolean {
  return cards.filter(({ table }) => table.kind === 'fact').length > 1;
}

/** The selected table's star, and what it is linked to. */
function nearTables({ links, stars, selected }: Drawing): ReadonlySet<Card['table']> {
  return new Set([
    ...(stars.find(({ fact }) => fact === selected?.table)?.tables ?? []),
    ...links.flatMap(({ from, to }) =>
      from === selected?.table || to === selected?.table ? [from, to] : [],
    ),
  ]);
}

export function tableNodes(drawing: Drawing): TableNode[] {
  const { cards, stars, problems, selected } = drawing;
  const near = nearTables(drawing);
  const fades = near.size > 1 && isCrowded(drawing);
  const tabStop = selected ?? cards.find(({ column }) => column === 1) ?? cards[0];
  return cards.map((card) => {
    const { table, x, y, width, height } = card;
    return {
      id: idOf(card),
      type: 'table',
      position: { x, y },
      width,
      height,
      data: {
        card,
        isSelected: card === selected,
        isFaded: fades && !near.has(table),
        isTabStop: card === tabStop,
        facts: stars.flatMap(({ fact, tables }) => (tables.includes(table) ? fact.name : [])),
        fault: problemsOfTable(problems, table.name)[0]?.message,
      },
    };
  });
}

export function linkEdges(drawing: Drawing): LinkEdge[] {
  const { cards, links, selected } = drawing;
  const cardOf = new Map(cards.map((card) => [card.table, card]));
  const crowded = isCrowded(drawing);
  const isLinked = links.some(({ from, to }) => [from, to].some((end) => end === selected?.table));
  const near = nearTables(drawing);
  const edges = links.flatMap((link): LinkEdge[] => {
    const from = cardOf.get(link.from);
    const to = cardOf.get(link.to);
    if (!from || !to) return [];
    const isMade = link.fields.length === 0;
    const isForward = from === selected || to === selected;
    const isAcross = from.column !== to.column;
    const course = isMade
      ? branchCourse(to, from)
      : referenceCourse(from, to, crowded && to === selected ? 'from' : 'to');
    const isNear = near.has(link.from) && near.has(link.to);
    const isFaded = crowded && isLinked && (isAcross || !isNear);
    // Among several stars, the labels of all lines would hide each other.
    const isLabelled = isForward || !crowded || !(isAcross || isFaded);
    const atRest = isFaded ? 'faded' : undefined;
    const color = isForward ? 'var(--accent)' : 'var(--link)';
    return [
      {
        id: `${idOf(from)}-${idOf(to)}`,
        type: 'link',
        source: idOf(from),
        target: idOf(to),
        ariaLabel: `${link.from.name} ${isMade ? 'is made from' : 'references'} ${link.to.name}`,
        markerEnd: {
          type: MarkerType.ArrowClosed,
          color,
          markerUnits: 'userSpaceOnUse',
          width: 22,
          height: 22,
        },
        data: {
          course,
          roles: isLabelled ? link.fields : [],
          isMade,
          emphasis: isForward ? 'forward' : atRest,
        },
      },
    ];
  });
  return groupBy(edges, ({ data }) => `${data?.course.x} ${data?.course.y}`).flatMap(withOneLabel);
}

/** Labels that would cover each other become one. */
function withOneLabel(edges: readonly LinkEdge[]): LinkEdge[] {
  const roles = edges.flatMap(({ data }) => data?.roles ?? []);
  const bearer = edges.find(({ data }) => data?.emphasis === 'forward') ?? edges[0];
  return edges.map((edge) => ({
    ...edge,
    data: edge.data && { ...edge.data, roles: edge === bearer ? roles : [] },
  }));
}
