import { isAmbiguous } from '../profile/ambiguous-format.ts';
import type { ForeignKey } from '../profile/foreign-key.ts';
import type { ValueCount } from '../profile/scan-report.ts';
import type { Sketch } from '../relationships/by-values.ts';
import type { Identifier } from './identifiers/identifier.ts';

const MOST_AMBIGUOUS = 20;

/**
 * What a scan found, before the disclosure rules. It holds patient data, such as extremes and the
 * common values of identifying fields: it stays in memory, and only `discloseScan` reads it.
 */
export interface Measurement {
  readonly tables: readonly MeasuredTable[];
  /** For the report's `_` sheet. */
  readonly settings: Readonly<Record<string, string>>;
  readonly warnings: readonly string[];
}

export interface MeasuredTable {
  readonly name: string;
  /** The description and the keys are those that the source declares. */
  readonly description?: string;
  readonly primaryKey?: readonly string[];
  readonly foreignKeys?: readonly ForeignKey[];
  readonly rows?: number;
  readonly rowsChecked?: number;
  readonly notes: readonly string[];
  /** Why the table could not be scanned. */
  readonly failure?: string;
  /** Such as `people, by PATIENT`. */
  readonly counted: string;
  /** The minimum cell count that it was measured against. */
  readonly threshold: number;
  readonly fields: readonly MeasuredField[];
}

export interface MeasuredField {
  readonly name: string;
  /** The source's own name for it. The content has the type that the values fit. */
  readonly type?: string;
  readonly description?: string;
  /** Only its emptiness and its length in bytes were measured. */
  readonly isBinary?: boolean;
  /** Missing when values are not scanned. */
  readonly content?: FieldContent;
}

export interface FieldContent {
  readonly type: string;
  readonly format?: string;
  readonly maxLength: number;
  readonly emptyRows: number;
  readonly identifier?: Identifier;
  readonly values: Frequencies;
  readonly words?: Frequencies;
  readonly shapes?: Frequencies;
  readonly distribution?: Distribution;
  readonly sketch?: Sketch;
}

export interface Frequencies {
  readonly distinct: number;
  /** How many of those are known to have too few people. */
  readonly rare: number;
  /** The commonest that have enough people, by falling count. */
  readonly common: readonly SharedValue[];
}

export interface SharedValue extends ValueCount {
  /** At least this many people have the value. */
  readonly people: number;
}

/** Of a field's numbers, or of its dates as days since 1970. */
export interface Distribution {
  readonly people: number;
  readonly isWhole: boolean;
  readonly min: Point;
  readonly max: Point;
  /** The values that the threshold's number of people reach, from below and from above. */
  readonly low: number;
  readonly high: number;
  readonly quartiles: readonly [Point, Point, Point];
  readonly all: Moments;
  /** Of the values in `common` alone. */
  readonly listed?: Moments;
  readonly unlistedPeople: number;
  /** Adjoining bins, in order. */
  readonly bins: readonly MeasuredBin[];
}

/** For a point between two values, `people` and `rows` are of the one that has fewer. */
export interface Point {
  readonly value: number;
  readonly rows: number;
  readonly people: number;
}

export interface Moments {
  readonly mean: number;
  readonly deviation: number;
}

export interface MeasuredBin {
  readonly from: number;
  readonly count: number;
  readonly people: number;
}

/** How the table was read, and which of its fields can be read in more than one way. */
export function notesOn({ notes, fields }: MeasuredTable): string[] {
  const ambiguous = fields.flatMap(({ name, content }) => {
    const { format = '', distribution } = content ?? {};
    if (isAmbiguous(format)) return `${name} is ambiguous: ${format}.`;
    const lacksCentury = distribution && /\bYY\b/.test(format);
    return lacksCentury ? `${name} has two-digit years. Statistics take them as 1969 to 2068.` : [];
  });
  return [...notes, ...ambiguous.slice(0, MOST_AMBIGUOUS)];
}
