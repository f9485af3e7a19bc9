import type { ReferenceFill } from '../../../spec/mapping/resolve/resolved-mapping.ts';
import { findByName } from '../../../spec/names/find-by-name.ts';
import { BIGINT, DATETIME, parseFieldType } from '../../../spec/target/field-type.ts';
import type { TargetField } from '../../../spec/target/target-model.ts';
import { hasVersions } from '../../../spec/warehouse/dimensions/dimension-fields.ts';
import { FROM, isValidAt, MOVED_TO, movesTable, TO } from '../dimensions/member-tables.ts';
import { ID } from '../staged-rows.ts';
import type { Scalar, SentTable, TableName } from '../tree/nodes.ts';
import { all, call, column, converted, equal, literal } from '../tree/scalars.ts';
import { definitions } from '../tree/tables.ts';
import type { KeptTable } from './kept-table.ts';

/** A reference that changes in rows which this run does not read. */
export interface Repointing {
  readonly field: TargetField;
  /** Has the column `MOVED_TO`, the new id. */
  readonly moves: SentTable;
  /** Whether the kept row has the move. No row has two. */
  matches(row: string, move: string): Scalar;
  /** Adds what the ledger has to say of the move. */
  note?(rows: MovedRows): void;
}

export interface MovedRows {
  /** The kept rows that have a move, as they were. */
  readonly moved: TableName;
  /** The origins of the rows that this run's source gives again. */
  readonly earlier: TableName;
}

/** Why the version that a kept row should point to cannot be told from that row, if it cannot. */
export function cannotRepoint({ table, field, written }: ReferenceFill): string | undefined {
  const isDated = written.rule?.kind === 'reference' && written.rule.at !== undefined;
  return hasVersions(table) && isDated
    ? `${field.name} finds its version by a time that the table does not hold`
    : undefined;
}

/** A new or backdated version takes over the facts of its time. */
export function versionRepointings(table: KeptTable): Repointing[] {
  const { target, mappings } = table;
  const time = findByName(target.fields, target.time ?? '');
  const timeOf = (row: string): Scalar =>
    time
      ? converted(column(time.name, row), parseFieldType(time.type), DATETIME)
      : literal(null, DATETIME);
  const references = mappings
    .flatMap(({ feed }) => feed.fills)
    .filter((fill): fill is ReferenceFill => fill.kind === 'reference' && hasVersions(fill.table));
  return target.fields.flatMap((field): Repointing[] => {
    const fills = references.filter((fill) => fill.field === field);
    const [first] = fills;
    if (!first || fills.some(cannotRepoint)) return [];
    const columns = definitions({
      [ID]: BIGINT,
      [MOVED_TO]: BIGINT,
      [FROM]: DATETIME,
      [TO]: DATETIME,
    });
    const moves = table.sent(`moves of ${field.name}`, columns, movesTable(first.table.name), {
      where: call('<>', column(ID), column(MOVED_TO)),
    });
    const matches = (row: string, move: string): Scalar =>
      all(equal(column(field.name, row), column(ID, move)), isValidAt(timeOf(row), move));
    return [{ field, moves, matches }];
  });
}
