import type { Query, Statement } from '../generator/plan/tree/nodes.ts';
import type { Printer } from '../generator/sql/printer.ts';

export type Question = Extract<Statement, { inTarget: unknown }>;

/** Runs a plan's statements on one database, whichever that is. */
export interface Session {
  readonly printer: Printer;
  run(statements: readonly Statement[]): Promise<void>;
  /** Has a server answer what `askTarget` asks. Other statements may run on the session meanwhile. */
  ask?(question: Question): Promise<void>;
  /** Runs one of the changes of a `Writing`, and returns the number of rows that it has touched. */
  change(statement: Statement): Promise<number>;
  /**
   * All of a small result. `Row` is the caller's word for what the query selects. Numbers arrive as
   * numbers and text as text: convert any other type in the query.
   */
  rows<Row>(query: Query): Promise<Row[]>;
}
