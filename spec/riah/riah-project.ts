import type { Notes } from '../mapping/spec.ts';

/** What a Rabbit-in-a-Hat file says, by name rather than by reference, and without profile values. */
export interface RiahProject {
  readonly source: readonly RiahTable[];
  readonly target: readonly RiahTable[];
  /** Such as `CDMV5.4`. Early files have none. */
  readonly modelName: string;
  readonly mappings: readonly RiahMapping[];
}

export interface RiahItem {
  readonly name: string;
  readonly description: string;
  readonly comment: string;
}

export interface RiahTable extends RiahItem {
  readonly stem: boolean;
  readonly fields: readonly RiahField[];
}

export interface RiahField extends RiahItem {
  readonly type: string;
  readonly required: boolean;
}

export interface RiahArrow extends Notes {
  readonly from: string;
  readonly to: string;
}

export interface RiahMapping extends RiahArrow {
  readonly arrows: readonly RiahArrow[];
}

/** Says what a step of an import or export had to leave out or change, in a sentence. */
export type Remark = (sentence: string) => void;
