import type { DerivedFunction } from '../../spec/expression/functions.ts';
import type { Operation } from '../../spec/expression/operators.ts';
import type { ValueType } from '../../spec/expression/value-type.ts';
import type { FieldType } from '../../spec/target/field-type.ts';
import type { Client } from './client.ts';
import type { Commands } from './commands.ts';
import type { Names } from './names.ts';
import type { QuerySyntax } from './query-syntax.ts';
import type { Unnesting } from './unnesting.ts';

/** What a load needs beyond the operations of expressions. */
type PlanOperation =
  /** Text without the spaces around it, or null if nothing is left. */
  | 'trimmed'
  /** Text as it is, or null if it holds only spaces. */
  | 'unless blank'
  /** True where the condition is false or null. */
  | 'is not true'
  /** Text, made to sort by its UTF-8 bytes. */
  | 'by bytes'
  /** A number with decimals, as a value that a window can be partitioned by. */
  | 'as partition'
  /** Of whole numbers that cannot overflow. */
  | 'plus'
  | 'minus'
  | 'times'
  /** Rounded down. */
  | 'quotient'
  /** Of whole numbers. Null where the result needs more than 64 bits, or there is none. */
  | `whole ${'+' | '-' | '*' | '%'}`
  /** A datetime and whole seconds, where the result is on the same day. */
  | 'add seconds'
  /** The local date and time at which the statement runs, in whole seconds. */
  | 'now'
  | 'is json'
  /** A value of any type, as the database spells it, with dates in ISO. */
  | 'as text'
  /** The greatest of some numbers, without their signs. */
  | 'magnitude'
  /** A number, rounded at the 15th digit of a magnitude. */
  | 'in 15 digits'
  /** The first number if it is within a double's error, at a magnitude, of the second; else that. */
  | 'if only noise differs'
  /** A source row's number, from 1. In a file it is the row's place, and else arbitrary. */
  | 'row position'
  /** JSON text from names and values in turn. */
  | 'json'
  | 'count distinct'
  | Aggregate;

/** Each skips nulls. None takes a condition, and text must come `by bytes` to `min` and `max`. */
export type Aggregate =
  /** Of rows, or with an argument, of its values. */
  | 'count'
  | 'min'
  | 'max'
  /** Of whole numbers. */
  | 'sum'
  /** Of numbers, exact to 15 decimals, so that the order of the rows does not show in it. */
  | 'decimal sum'
  | 'average';

/** `lag` and `lead` take a value, and may take a literal distance. */
export type WindowOperation =
  Aggregate | 'rank' | 'dense_rank' | 'lag' | 'lead' | 'first_value' | 'last_value';

export type SqlOperation = Exclude<Operation, DerivedFunction> | PlanOperation;

/** `over` is empty, or a window clause with a space before it. */
export type AggregateTemplate = (value: string, over: string) => string;

/**
 * Takes and gives SQL, except that a pattern, a replacement and a JSON path come as plain text.
 * An operation that can fail gives null, and never stops the statement.
 */
export type Template = (...args: string[]) => string;

export interface Conversion {
  readonly from: ValueType;
  readonly to: FieldType;
  /** A date pattern or one of `NUMBER_FORMATS`. Without it, a date must have one reading. */
  readonly format?: string;
}

export type Templates = Readonly<Record<Exclude<SqlOperation, Aggregate>, Template>>;

/** How one database spells values. */
export interface Values {
  readonly templates: Templates;
  readonly aggregates: Readonly<Record<Aggregate, AggregateTemplate>>;
  text(value: string): string;
  /** Of a value that `isLiteralOf` accepts. */
  literal(value: string, type: ValueType): string;
  typeName(type: FieldType): string;
  /** The database's own cast, for a value that is known to fit. */
  cast(value: string, type: FieldType): string;
  /**
   * Null where the value has no exact equal in the type. Text comes trimmed, and reaches a date by
   * way of a datetime.
   */
  convert(value: string, conversion: Conversion): string;
}

/** How one database spells a plan. */
export interface Dialect extends Values, Names {
  readonly label: string;
  readonly client: Client;
  /** Statements that each session starts with. */
  readonly preamble: readonly string[];
  readonly queries: QuerySyntax;
  readonly unnest: Unnesting;
  readonly commands: Commands;
  readonly findSource?: SourceFinder;
  /** A command that must come before the rows of a vocabulary's files are read. */
  readonly beforeVocabularyFiles?: string;
  /** What to select from to get a file's rows, where sources are files and not tables. */
  fileRows?(file: string, area: FileArea): string;
  /** Commands that fail unless the table has as many rows as the file that it was filled from. */
  refuseLostRows?(file: string, area: FileArea, table: string): readonly string[];
}

export type FileArea = 'source' | 'vocabulary';

/** For a database in which a script can look up how a source table spells its names. */
export interface SourceFinder {
  readonly routine: string;
  /** A command after which the table can be read at `path`, under the names of the spec. */
  find(table: {
    readonly path: readonly string[];
    readonly fields: readonly string[];
    readonly optional: readonly string[];
    readonly isOptional: boolean;
  }): { readonly command: string; readonly path: string[] };
}

/** The column that numbers the rows of a source table that was copied within a database. */
export const SOURCE_ROW_NUMBER = '_warren_row';
