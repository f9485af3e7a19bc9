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
  return withClosing(engine, (signal) => work(engine, signal));
}

/** The same for any connection. */
export async function withClosing<Result>(
  connection: Pick<Engine, 'close'>,
  work: (signal: AbortSignal) => Promise<Result>,
): Promise<Result> {
  const stopping = new AbortController();
  let closing: Promise<void> | undefined;

  async function finish(): Promise<void> {
    closing ??= connection.close().catch(() => {});
    await Promise.race([closing, setTimeout(MOST_WAIT_MS, undefined, { ref: false })]);
    for (const name of SIGNALS) process.off(name, stop);
    if (!stopping.signal.aborted) return;
    // Also raised after the work, since it is lost if the work removes the last listener just then.
    process.kill(process.pid, stopping.signal.reason);
    await setTimeout(MOST_WAIT_MS);
  }

  function stop(name: NodeJS.Signals): void {
    stopping.abort(name);
    void finish();
  }

  for (const name of SIGNALS) process.on(name, stop);
  try {
    return await work(stopping.signal);
  } finally {
    await finish();
  }
}
