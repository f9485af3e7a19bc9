/** A scan report, whoever wrote it. A measure that the report does not give is undefined. */
export interface ScanReport {
  readonly tables: readonly TableProfile[];
  /** The `Key, Value` rows of the `_` sheet. */
  readonly settings: Readonly<Record<string, string>>;
}

export interface TableProfile {
  /** The true name, such as `patients.csv`, also where the workbook had to shorten it. */
  readonly name: string;
  readonly description: string;
  readonly rows?: number;
  readonly rowsChecked?: number;
  /** What was done to read the table, and which lines could not be read. */
  readonly notes: readonly string[];
  readonly fields: readonly FieldProfile[];
  /** Present in reports that Warren wrote. */
  readonly relationships?: readonly Relationship[];
}

/** A key of the table or, with a `parent`, a foreign key. It is a fact without values. */
export interface Relationship {
  readonly fields: readonly string[];
  readonly parent?: { readonly table: string; readonly fields: readonly string[] };
  readonly foundBy: readonly Evidence[];
}

export const EVIDENCE = ['constraint', 'name', 'values'] as const;
export type Evidence = (typeof EVIDENCE)[number];

export interface FieldProfile {
  readonly name: string;
  readonly description: string;
  /** A database's own type name, a `FileType`, or empty when values were not scanned. */
  readonly type: string;
  /**
   * How the values are spelled. Dates: a pattern as in `spec/profile/date-format.ts`, such as
   * `DD/MM/YYYY`. Numbers: `decimal comma`. Where the values allow more than one reading, each is
   * given, joined by ` or `.
   */
  readonly format?: string;
  readonly maxLength?: number;
  readonly fractionEmpty?: number;
  readonly uniqueCount?: number;
  readonly fractionUnique?: number;
  /** By falling count. The truncation marker is not among them. */
  readonly values: readonly ValueCount[];
  /** Free text is listed word by word. */
  readonly listedAs: 'values' | 'words';
  /** Whether the field holds values that `values` leaves out. */
  readonly truncated: boolean;
  readonly statistics?: Statistics;
  /** Of all the field's numbers or dates, listed or not. Warren writes it with the statistics. */
  readonly histogram?: readonly HistogramBin[];
  /** Present in reports that Warren wrote. */
  readonly disclosure?: FieldDisclosure;
}

export type FileType = 'EMPTY' | 'TEXT' | 'DATE' | 'DATETIME' | 'INT' | 'REAL' | 'VARCHAR';

export interface ValueCount {
  readonly value: string;
  readonly count: number;
  /** Set where the data holder hid the count, as `<10` or by blanking it. `count` is then not exact. */
  readonly countAsWritten?: string;
}

/** A number, or a date as ISO text. */
export interface Statistic {
  readonly value: number | string;
  /** Set where the true figure is too rare to show: it is at most, or at least, `value`. */
  readonly bound?: '<=' | '>=';
}

export const STATISTIC_NAMES = ['mean', 'deviation', 'min', 'q1', 'median', 'q3', 'max'] as const;
export type StatisticName = (typeof STATISTIC_NAMES)[number];

/** The deviation of dates is in days. */
export type Statistics = { readonly [name in StatisticName]?: Statistic };

/** The rows from `from` up to, but without, `to`. The first bin and the last are open-ended. */
export interface HistogramBin {
  readonly from?: Statistic['value'];
  readonly to?: Statistic['value'];
  readonly count: number;
}

/** One row of the `Disclosure` sheet. */
export interface FieldDisclosure {
  readonly decision: 'listed' | 'partly listed' | 'none listed' | 'withheld';
  readonly reason: string;
  /** Who was counted against the minimum cell count, such as `people, by PATIENT`. */
  readonly counted: string;
  /** For a withheld field, shapes that enough people share (`999-99-9999`), commonest first. */
  readonly shapes: readonly string[];
}
