export const SIDES = ['source', 'target'] as const;
export type Side = (typeof SIDES)[number];

export const OTHER_SIDE = { source: 'target', target: 'source' } as const;

export const SIDE_TITLES = { source: 'Source', target: 'Target' } as const;

/** What a canvas shows, be it tables or fields: two columns of boxes, and arrows between them. */
export interface Board {
  readonly noun: 'table' | 'field';
  readonly boxes: Readonly<Record<Side, readonly Box[]>>;
  readonly arrows: readonly Arrow[];
  /** Drawn faintly. They are not in the spec, so no edit of arrows applies to them. */
  readonly suggested?: readonly Arrow[];
}

export interface Box {
  readonly name: string;
  /** A few dim characters after the name, such as a type or a row count. */
  readonly note: string;
  readonly description?: string;
  readonly isMapped: boolean;
  readonly isHidden?: boolean;
  readonly isKey?: boolean;
  /** Its rows are made by the load, and are not in the source. */
  readonly isDerived?: boolean;
  /** What is still to be done or is wrong here. */
  readonly flag?: { readonly tone: 'warning' | 'danger'; readonly text: string };
}

export type Ends = Readonly<Record<Side, string>>;

export interface Arrow extends Ends {
  readonly id: string;
  /** `prose` documents and cannot run; `broken` has an error. */
  readonly state: 'open' | 'prose' | 'broken' | 'complete' | 'suggested' | 'confident';
}

export function isSuggested({ state }: Arrow): boolean {
  return state === 'suggested' || state === 'confident';
}

/** The spec's arrows, and then the suggested ones. */
export function drawnArrows({ arrows, suggested = [] }: Board): readonly Arrow[] {
  return suggested.length > 0 ? [...arrows, ...suggested] : arrows;
}

export function rowsByName({ boxes }: Board, side: Side): Map<string, number> {
  return new Map(boxes[side].map(({ name }, row) => [name, row]));
}

export interface BoxPlace {
  readonly side: Side;
  readonly name: string;
}

/** What the user's gestures on a board do. Each call is one step of undo. */
export interface BoardEdits {
  /** Returns the ids of the arrows between these ends. */
  link(pairs: readonly Ends[]): readonly string[];
  unlink(arrows: readonly Arrow[]): void;
  /** Returns the arrow's id after the move. */
  moveEnd(arrow: Arrow, ends: Ends): string;
  markComplete(arrows: readonly Arrow[], isComplete: boolean): void;
  /** Puts a box where another one is. */
  reorder(box: BoxPlace, displaced: string): void;
  open?(arrow: Arrow): void;
}

/** The ends of an arrow between a box and one on the other side. */
export function endsFrom({ side, name }: BoxPlace, other: string): Ends {
  return side === 'source' ? { source: name, target: other } : { source: other, target: name };
}
