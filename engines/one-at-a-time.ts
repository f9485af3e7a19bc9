import { limitAsync } from 'es-toolkit/promise';

/** Gives a function that does each piece of work once those given to it before have ended. */
export function oneAtATime(): <Result>(work: () => Promise<Result>) => Promise<Result> {
  return limitAsync(<Result>(work: () => Promise<Result>) => work(), 1);
}
