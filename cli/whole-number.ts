import { InvalidArgumentError } from 'commander';

/** Reads an option's value. */
export function wholeNumber(least: number, most: number): (typed: string) => number {
  return (typed) => {
    const number = Number(typed);
    if (/^\d+$/.test(typed) && number >= least && number <= most) return number;
    throw new InvalidArgumentError(
      `Give a whole number from ${least} to ${most}, in digits alone.`,
    );
  };
}
