import { NUMBER_FORMATS } from '../../spec/profile/number-format.ts';

export type Cells = readonly (string | null | undefined)[];

/** A column's numbers, read with one decimal mark. */
interface Sum {
  total: number;
  largest: number;
  last: number;
  step: number;
}

const POINTS = [...new Set(Object.values(NUMBER_FORMATS).map(({ point }) => point))];
/** Sums of fractions differ in their last digits. */
const TOLERANCE = 1e-9;

/** Tells whether the last row that it was given sums or counts the ones before it. */
export class RunningTotals {
  readonly #sums: Sum[] = [];
  #rows = 0;
  #held?: readonly number[];

  add(cells: Cells): void {
    if (this.#held) this.#count(this.#held);
    this.#held = Array.from(cells).flatMap((cell) => POINTS.map((it) => numberIn(cell ?? '', it)));
  }

  lastAddsUp(): boolean {
    if (this.#rows < 2 || !this.#held) return false;
    return this.#held.some((value, at) => {
      const sum = this.#sums[at];
      // A scale such as None 0, Mild 1, Partial 2, Total 3 adds up by chance.
      if (!value || (sum && goesOn(sum, value))) return false;
      const gap = Math.abs(value - (sum?.total ?? 0));
      return value === this.#rows || gap <= TOLERANCE * Math.abs(value);
    });
  }

  #count(numbers: readonly number[]): void {
    this.#rows++;
    for (const [at, value] of numbers.entries()) {
      if (Number.isNaN(value)) continue;
      const { total = 0, largest = value, last = value } = this.#sums[at] ?? {};
      this.#sums[at] = {
        total: total + value,
        largest: Math.max(largest, value),
        last: value,
        step: value - last,
      };
    }
  }
}

function goesOn({ largest, last, step }: Sum, value: number): boolean {
  return value === largest + 1 || value === last + step;
}

/** NaN for a cell that is no number. Any other mark than `point` groups thousands. */
function numberIn(cell: string, point: string): number {
  const plain = cell.replace(/[\s.,\p{Sc}]/gu, (mark) => (mark === point ? '.' : ''));
  return plain ? Number(plain) : Number.NaN;
}
