import { uniformFloat64 } from 'pure-rand/distribution/uniformFloat64';
import { xoroshiro128plus } from 'pure-rand/generator/xoroshiro128plus';
import type { RowBatch, RowRequest, SourceColumn } from '../engine.ts';

export interface RowPicker {
  /** Asked once for each row, in order. */
  takes(): boolean;
  hasEnough(): boolean;
}

export function pickRows({ limit = Number.POSITIVE_INFINITY, sample }: RowRequest): RowPicker {
  const random = xoroshiro128plus(sample?.seed ?? 0);
  // The generator's first numbers follow from its seed too plainly.
  random.jump();
  let taken = 0;
  return {
    takes(): boolean {
      if (taken >= limit || (sample && uniformFloat64(random) >= sample.fraction)) return false;
      taken++;
      return true;
    },
    hasEnough: () => taken >= limit,
  };
}

/** The table's own columns that the request asks for, in its order. */
export function pickColumns<Column extends SourceColumn>(
  columns: readonly Column[],
  request: RowRequest,
): Column[] {
  const byName = new Map(columns.map((column) => [column.name, column]));
  return request.columns.flatMap(({ name }) => byName.get(name) ?? []);
}

export type TextRow = readonly (string | null | undefined)[];

/** A column that says where it is in a row. */
export interface PlacedColumn extends SourceColumn {
  readonly at: number;
}

/** Answers a request from all of a table's rows. */
export async function* pickFromRows(
  batches: AsyncIterable<readonly TextRow[]> | Iterable<readonly TextRow[]>,
  columns: readonly PlacedColumn[],
  request: RowRequest,
): AsyncGenerator<RowBatch> {
  const picker = pickRows(request);
  const picked = pickColumns(columns, request);
  for await (const batch of batches) {
    const rows = batch.filter(picker.takes).map((row) => picked.map(({ at }) => row[at] ?? null));
    if (rows.length > 0) yield rows;
    if (picker.hasEnough()) return;
  }
}
