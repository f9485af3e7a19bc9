import type { ValueType } from '../value-type.ts';

/**
 * Parameters marked `alike` share one type, which is also an `alike` result's. `compared` and
 * `ordered` ones do too, and fields among them are read as what the profile found in them.
 * `numeric` ones are whole numbers if all of them are.
 */
export type Parameter = ValueType | 'alike' | 'compared' | 'ordered' | 'numeric';

/** What an argument must be like where it is written out. Most can be given in no other way. */
export type Written =
  | ('pattern' | 'replacement' | 'group' | 'JSON path' | 'unit' | 'date format' | 'filler')
  | ('width' | 'count' | 'decimals' | 'separator');

export interface Signature {
  readonly parameters: readonly Parameter[];
  /** By the place of the argument, from 0. */
  readonly written?: Readonly<Record<number, Written>>;
  /** What the last argument is where it is left out. */
  readonly lastDefault?: number;
  /** The last parameter may be given any number of times. */
  readonly repeats?: true;
  readonly result: ValueType | 'alike';
  /** A whole number as its result may need more than 32 bits. */
  readonly isLarge?: true;
  /** Some arguments give no result, as a 13th month does. Such a row is rejected. */
  readonly canFail?: true;
  /** The result is spelled like the first argument, so it is read in that field's format. */
  readonly keepsFormat?: true | 'where it only removes';
  /** For documents. `{0}` is the first argument, `{1…}` the second and all after it. */
  readonly phrase: string;
}

export interface FunctionEntry extends Signature {
  /** For completion and the manual, such as `left(text, length)`. */
  readonly usage: string;
}
