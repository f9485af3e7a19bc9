import type { Row } from './row.ts';

export interface BenchOptions {
  runs: number;
  /** The size of the fact table that is loaded incrementally. */
  facts: number;
  /** Ignored by git. Inputs stay here from one run to the next. */
  folder: string;
  /** The public test data. */
  publicData: string | undefined;
  /** The path of WhiteRabbit's launcher. */
  whiteRabbit: string | undefined;
  /** The path of a launcher for Rabbit-in-a-Hat's classes, as docs/benchmarks.md describes it. */
  rabbitInAHat: string | undefined;
}

export interface Suite {
  /** What `npm run bench -- NAME` selects. */
  name: string;
  run(options: BenchOptions): Promise<Row[]>;
}

export function notRun(remedy: string): Row[] {
  console.error(`Not run: ${remedy}`);
  return [];
}
