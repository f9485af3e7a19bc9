import { throttle } from 'es-toolkit/function';
import { create, type StoreApi, type UseBoundStore } from 'zustand';
import type { JobEvent } from '../../host/api-types.ts';
import { describeFailure } from './failures.ts';

type JobState<Progress, Result> =
  | { readonly status: 'idle' | 'cancelled' }
  | { readonly status: 'running'; readonly progress?: Progress }
  | { readonly status: 'done'; readonly result: Result }
  | { readonly status: 'failed'; readonly message: string };

interface Job<Input, Progress, Result> {
  readonly useState: UseBoundStore<StoreApi<JobState<Progress, Result>>>;
  /** Resolves to nothing when the job fails or is cancelled. */
  start(input: Input): Promise<Result | undefined>;
  cancel(): void;
  /** Cancels it, and forgets how it ended. */
  reset(): void;
  useIsRunning(): boolean;
}

type Call<Input, Progress, Result> = (
  input: Input,
  options: { signal: AbortSignal },
) => Promise<AsyncIterable<JobEvent<Progress, Result>>>;

/** Drawing each piece of news would take the processor from the job. */
const DRAWN_EVERY_MS = 250;

/**
 * Follows one of the host's jobs. It lives outside React, so it runs on while another step shows.
 * `onProgress` hears all its news, and the state has the latest a few times a second.
 */
export function createJob<Input, Progress, Result>(
  call: Call<Input, Progress, Result>,
  onProgress?: (progress: Progress) => void,
): Job<Input, Progress, Result> {
  const useState = create<JobState<Progress, Result>>(() => ({ status: 'idle' }));
  let latest: AbortController | undefined;

  async function start(input: Input): Promise<Result | undefined> {
    const controller = new AbortController();
    latest = controller;
    const { signal } = controller;
    // A run that was reset still has its end to report, which must not show as a later one's.
    const set = (state: JobState<Progress, Result>): void => {
      if (latest === controller) useState.setState(state, true);
    };
    set({ status: 'running' });
    // Leaving the page would cancel the job, so the browser asks first.
    window.addEventListener('beforeunload', (event) => event.preventDefault(), { signal });
    const show = throttle(
      (progress: Progress) => set({ status: 'running', progress }),
      DRAWN_EVERY_MS,
      { signal },
    );
    try {
      for await (const event of await call(input, { signal })) {
        if (event.kind === 'done') {
          set({ status: 'done', result: event.result });
          return event.result;
        }
        onProgress?.(event.progress);
        show(event.progress);
      }
      set({ status: 'cancelled' });
    } catch (error) {
      if (signal.aborted) set({ status: 'cancelled' });
      else set({ status: 'failed', message: describeFailure(error) });
    } finally {
      controller.abort();
    }
    return undefined;
  }

  return {
    useState,
    start,
    cancel: () => latest?.abort(),
    reset(): void {
      latest?.abort();
      latest = undefined;
      useState.setState({ status: 'idle' }, true);
    },
    useIsRunning: () => useState(({ status }) => status === 'running'),
  };
}
