import { createHash } from 'node:crypto';
import type { ResolvedIncremental } from '../../../spec/incremental/resolve-incremental.ts';
import { identifyingFields } from '../../../spec/incremental/row-identity.ts';
import type { ResolvedMapping } from '../../../spec/mapping/resolve/resolved-mapping.ts';
import { BIGINT, DATETIME, parseFieldType, TEXT } from '../../../spec/target/field-type.ts';
import type { TargetTable } from '../../../spec/target/target-model.ts';
import type { RecordTable } from '../plan.ts';
import type { ColumnDefinition } from '../tree/nodes.ts';
import { definitions } from '../tree/tables.ts';

// What an incremental table remembers between runs.

export type IncrementalMapping = ResolvedMapping & {
  readonly incremental: ResolvedIncremental;
  readonly target: TargetTable;
};

export function isIncremental<Mapping extends ResolvedMapping>(
  mapping: Mapping,
): mapping is Mapping & IncrementalMapping {
  return !!mapping.incremental?.hasUnits && !!mapping.target;
}

/** A row for each mapping. A stamp is a time or a number, so one of each pair is null. */
export const WATERMARKS: RecordTable = {
  name: 'watermarks',
  columns: definitions({
    target_table: TEXT,
    mapping: TEXT,
    owner: TEXT,
    fingerprint: TEXT,
    highest_time: DATETIME,
    highest_number: BIGINT,
    reads_from_time: DATETIME,
    reads_from_number: BIGINT,
    /** How many rows of the source were below `reads_from`. */
    rows_below: BIGINT,
    mapping_rows: BIGINT,
    table_rows: BIGINT,
  }),
};

/** Patient data: the source rows of the units that are tried again, a value to a row. */
export const WAITING: RecordTable = {
  name: 'waiting',
  columns: definitions({
    target_table: TEXT,
    owner: TEXT,
    unit: TEXT,
    source_row: BIGINT,
    field: TEXT,
    content: TEXT,
  }),
};

/** The columns of a table's `origins`, beside those of its `link`. */
export const ORIGIN = {
  owner: '_owner',
  unit: '_unit',
  /** Null where it is the unit. */
  key: '_row_key',
  time: '_time',
  number: '_number',
  /** How many source rows the unit had. */
  size: '_size',
} as const;

/** The fields by which a row of the table is found. A dimension finds its own. */
export function linkOf({ target, id }: IncrementalMapping): ColumnDefinition[] {
  const fields = target.kind === 'dimension' ? [] : identifyingFields(target, id?.field);
  return fields.map(({ name, type }) => ({ name, type: parseFieldType(type), required: true }));
}

/**
 * Says for each row of the table which unit it came from. A unit without rows has a line without a
 * link, so that its stamp is not forgotten.
 */
export function originsRecord(mapping: IncrementalMapping): RecordTable {
  const link = linkOf(mapping);
  return {
    name: `${mapping.target.name}_origins_${digestOf(link).slice(0, 4)}`,
    columns: [
      ...[ORIGIN.owner, ORIGIN.unit].map((name) => ({ name, type: TEXT, required: true })),
      ...definitions({
        [ORIGIN.key]: TEXT,
        [ORIGIN.time]: DATETIME,
        [ORIGIN.number]: BIGINT,
        [ORIGIN.size]: BIGINT,
      }),
      ...link.map((column) => ({ ...column, required: false })),
    ],
    indexes: [[ORIGIN.unit]],
  };
}

/** Which of a pair of columns holds the mapping's stamps. */
export function stampKindOf({ incremental }: IncrementalMapping): 'time' | 'number' {
  return incremental.stamps[0]?.type === 'integer' ? 'number' : 'time';
}

export const STAMP_TYPES = { time: DATETIME, number: BIGINT } as const;

export function digestOf(
  value: unknown,
  omits = (_name: string, _part: unknown): boolean => false,
): string {
  const json = JSON.stringify(value, (name, part) => (omits(name, part) ? undefined : part));
  return createHash('sha256').update(json).digest('hex');
}
