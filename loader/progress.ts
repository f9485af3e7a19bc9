import { safeFailure } from '../engines/duckdb/safe-failure.ts';

export interface LoadProgress {
  /** What is being done now, such as `Reading patients.csv`. */
  readonly step: string;
  readonly done: number;
  readonly total: number;
}

/** Counts a load's steps for the user, and names the one that fails. */
export class Progress {
  readonly #total: number;
  readonly #onProgress: (progress: LoadProgress) => void;
  #done = -1;

  constructor(total: number, onProgress: (progress: LoadProgress) => void) {
    this.#total = total;
    this.#onProgress = onProgress;
  }

  step<Result>(name: string, work: () => Promise<Result>): Promise<Result> {
    this.#done++;
    this.tell(name);
    return work().catch((error) => Promise.reject(safeFailure(error, `${name} failed`)));
  }

  /** Says more of the step at hand. */
  tell(step: string): void {
    this.#onProgress({ step, done: this.#done, total: this.#total });
  }
}
