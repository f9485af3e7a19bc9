import type { StatisticName } from './scan-report.ts';

// The names in ScanReport.xlsx. Rabbit-in-a-Hat and Carrot look most of them up to the letter.

export const SHEETS = {
  fields: 'Field Overview',
  tables: 'Table Overview',
  settings: '_',
  disclosure: 'Disclosure',
  histograms: 'Histograms',
  relationships: 'Relationships',
} as const;

export const COLUMNS = {
  table: 'Table',
  field: 'Field',
  description: 'Description',
  type: 'Type',
  maxLength: 'Max length',
  rows: 'N rows',
  rowsChecked: 'N rows checked',
  fractionEmpty: 'Fraction empty',
  uniqueCount: 'N unique values',
  fractionUnique: 'Fraction unique',
  fieldCount: 'N Fields',
  emptyFieldCount: 'N Fields Empty',
  frequency: 'Frequency',
  wordCount: 'Word count',
  /** Field Overview: `FieldProfile.format`. */
  format: 'Format',
  /** Both overviews: the table's true name, where the `Table` cell had to differ from it. */
  trueName: 'Full table name',
  /** Field Overview: the sheet with this field's values, where a wide table needs several. */
  valueSheet: 'Value sheet',
  /** Table Overview: `TableProfile.notes`, one to a line. */
  notes: 'Notes',
  /** The Disclosure sheet has `Table`, `Field` and these. */
  decision: 'Decision',
  reason: 'Reason',
  counted: 'Counted',
  /** One shape to a line. */
  shapes: 'Shapes',
  /** The Histograms sheet has a row for each bin: `Table`, `Field`, these, and `Frequency`. */
  binFrom: 'From',
  binTo: 'Below',
  /** The Relationships sheet has `Table` (the true name), `Field` (one to a line) and these. */
  role: 'Is a',
  parentTable: 'Refers to table',
  parentField: 'Refers to field',
  foundBy: 'Found by',
} as const;

/** A bound is text such as `<= 12` or `>= 2020-01-31`. */
export const STATISTIC_COLUMNS: Readonly<Record<StatisticName, string>> = {
  mean: 'Average',
  deviation: 'Standard Deviation',
  min: 'Min',
  q1: '25%',
  median: 'Median',
  q3: '75%',
  max: 'Max',
};

/** Ends a list of values that leaves something out. Its count is blank. */
export const TRUNCATION_MARKER = 'List truncated...';
