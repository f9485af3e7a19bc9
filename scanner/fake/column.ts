import type { NewColumn } from '../../engines/table-writer.ts';
import type { FieldProfile, TableProfile } from '../../spec/profile/scan-report.ts';
import type { Chances } from './chance.ts';

export interface FakeOptions {
  /** For every table. Without it a table is as long as the real one, up to a limit. */
  readonly rows?: number;
  readonly seed: number;
  /** Each listed value is as likely as any other. */
  readonly isUniform: boolean;
  /** Dates and numbers as a database takes them, not as the source spells them. */
  readonly isPlain: boolean;
}

export interface FakeTable {
  readonly name: string;
  readonly rows: number;
  readonly columns: readonly (Column & { readonly name: string })[];
}

export interface Column extends Omit<NewColumn, 'name'> {
  /** Never longer than `length`. The empty text is an empty cell. */
  readonly cell: (row: number) => string;
  /** The same cells, for a column that has the same texts again and again. */
  readonly choice?: Choice;
}

export interface Choice {
  readonly count: number;
  readonly text: (index: number) => string;
  /** Which text a row has: -1 for none, and `count` for one that only `cell` gives. */
  readonly at: (row: number) => number;
}

export function choosing(choice: Choice): Pick<Column, 'cell' | 'choice'> {
  const { text, at } = choice;
  return { choice, cell: (row) => text(at(row)) };
}

/** A field of the report, with what is needed to make up its values. */
export interface Model {
  readonly table: TableProfile;
  readonly field: FieldProfile;
  readonly rows: number;
  readonly options: FakeOptions;
  readonly chances: Chances;
}

/** Leaves the share of the cells empty that the real field has empty. */
export function withGaps(column: Column, { table, field, chances }: Model): Column {
  // Of a table without rows, the report says that all fields are empty.
  const share =
    table.rowsChecked === 0 ? 0 : (field.fractionEmpty ?? Number(field.type === 'EMPTY'));
  if (share === 0) return column;
  const [chance, { cell, choice }] = [chances('empty'), column];
  return {
    ...column,
    cell: (row) => (chance(row) < share ? '' : cell(row)),
    choice: choice && { ...choice, at: (row) => (chance(row) < share ? -1 : choice.at(row)) },
  };
}

export function longest(texts: readonly string[]): number {
  return texts.reduce((most, text) => Math.max(most, text.length), 1);
}
