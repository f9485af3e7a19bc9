import { setTimeout } from 'node:timers/promises';
import type { Source } from '../spec/scan/source-types.ts';
import type { Engine } from './engine.ts';
import { openEngine } from './open-engine.ts';

const SIGNALS = ['SIGINT', 'SIGTERM', 'SIGHUP'] as const;
const MOST_WAIT_MS = 5000;

/**
 * Closes the engine after the work, and also before a signal ends the process: a server would
 * otherwise go on with a query that no one waits for. `signal` tells the work of that.
 */
export async function withEngine<Result>(
  source: Source,
  work: (engine: Engine, signal: AbortSignal) => Promise<Result>,
): Promise<Result> {
  const engine = await openEngine(source);
  const stopping = new AbortController();
  const close = (): Promise<void> => {
    const closed = engine.close().catch(() => {});
    return Promise.race([closed, setTimeout(MOST_WAIT_MS, undefined, { ref: false })]);
  };
  const forget = (): void => {
    for (const name of SIGNALS) process.off(name, stop);
  };
  async function stop(name: NodeJS.Signals): Promise<void> {
    // A second Ctrl-C does not wait.
    if (!stopping.signal.aborted) {
      stopping.abort();
      await close();
    }
    forget();
    process.kill(process.pid, name);
  }

  for (const name of SIGNALS) process.on(name, stop);
  try {
    return await work(engine, stopping.signal);
  } finally {
    // The process ends within this time, and the work's failure would only mislead.
    if (stopping.signal.aborted) await setTimeout(2 * MOST_WAIT_MS);
    await close();
    forget();
  }
}
