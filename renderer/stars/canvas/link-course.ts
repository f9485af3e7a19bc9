import { type Card, INDENT } from './star-geometry.ts';

/** A line between two cards, and the place of its label. */
export interface Course {
  readonly path: string;
  readonly x: number;
  readonly y: number;
  /** Which way the label runs from there. */
  readonly runs: 'left' | 'right';
  /** The label stands between two rows, where there is room for one line. */
  readonly isInColumn?: boolean;
}

const INSET = 22;
const LOOP = 14;

const middle = ({ y, height }: Card): number => y + Math.min(height / 2, 25);

/** From a table down to one that is made from it, as in a tree of folders. */
export function branchCourse(origin: Card, made: Card): Course {
  const x = made.x - INDENT / 2;
  const path = `M${x} ${origin.y + origin.height}V${middle(made)}H${made.x}`;
  return { path, x, y: middle(made), runs: 'right' };
}

/** Lines that meet at one card would share a place, so the label goes to the other end. */
export function referenceCourse(from: Card, to: Card, labelAt: 'from' | 'to'): Course {
  if (from.column === to.column) {
    const course = Math.abs(from.row - to.row) === 1 ? stepCourse(from, to) : loopCourse(from, to);
    return { ...course, isInColumn: true };
  }
  const isRightwards = to.column > from.column;
  const [start, end] = isRightwards ? [from.x + from.width, to.x] : [from.x, to.x + to.width];
  const top = middle(from);
  const bottom = middle(to);
  const half = (start + end) / 2;
  const path = `M${start} ${top}C${half} ${top} ${half} ${bottom} ${end} ${bottom}`;
  const clear = isRightwards ? 12 : -12;
  return labelAt === 'to'
    ? { path, x: end - clear, y: bottom, runs: isRightwards ? 'left' : 'right' }
    : { path, x: start + clear, y: top, runs: isRightwards ? 'right' : 'left' };
}

/** Straight to the neighbour. Two that reference each other get a line each. */
function stepCourse(from: Card, to: Card): Course {
  const isDown = to.row > from.row;
  const [start, end] = isDown ? [from.y + from.height, to.y] : [from.y, to.y + to.height];
  const inset = isDown ? INSET : INSET / 2;
  const isLeft = from.column === 0;
  const x = isLeft ? from.x + from.width - inset : from.x + inset;
  const label = isLeft ? from.x + from.width - INSET - 8 : from.x + INSET + 8;
  return {
    path: `M${x} ${start}V${end}`,
    x: label,
    y: (start + end) / 2,
    runs: isLeft ? 'left' : 'right',
  };
}

/** Round the outside of the cards between, and into the top of the other. */
function loopCourse(from: Card, to: Card): Course {
  const outwards = from.column === 0 ? -1 : 1;
  const edge = outwards < 0 ? from.x : from.x + from.width;
  const outside = edge + outwards * (LOOP + 5 * (from.row % 3));
  const [x, y] = [edge - outwards * INSET, to.y - 15];
  const path = `M${edge} ${middle(from)}H${outside}V${y}H${x}V${to.y}`;
  return { path, x: x - outwards * 8, y, runs: outwards < 0 ? 'right' : 'left' };
}
