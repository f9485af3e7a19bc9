import { Mutex } from 'es-toolkit/promise';

/** Lets work run side by side, but for that which has to run alone. */
export class Turns {
  readonly #entrance = new Mutex();
  readonly #running = new Set<Promise<unknown>>();

  async beside<Result>(work: () => Promise<Result>): Promise<Result> {
    await this.#entrance.acquire();
    const running = Promise.resolve().then(work);
    this.#running.add(running);
    this.#entrance.release();
    return running.finally(() => this.#running.delete(running));
  }

  /** It waits for what is running, and what comes later waits for it. */
  async alone<Result>(work: () => Promise<Result>): Promise<Result> {
    await this.#entrance.acquire();
    try {
      await Promise.allSettled(this.#running);
      return await work();
    } finally {
      this.#entrance.release();
    }
  }
}
