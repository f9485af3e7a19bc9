import { debounce } from 'es-toolkit/function';

const INPUTS = ['keydown', 'pointerdown'] as const;

/** Runs the work once no key or button has been pressed for so long, and returns what calls it off. */
export function whenPaused(milliseconds: number, work: () => void): () => void {
  const listening = new AbortController();
  const { signal } = listening;
  const callOff = (): void => listening.abort();
  const finish = (): void => {
    callOff();
    work();
  };
  const wait = debounce(finish, milliseconds, { signal });
  for (const type of INPUTS) window.addEventListener(type, wait, { capture: true, signal });
  wait();
  return callOff;
}
