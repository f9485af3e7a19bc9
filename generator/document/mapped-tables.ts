import { findByName } from '../../spec/mapping/find-by-name.ts';
import { resolveSpec } from '../../spec/mapping/resolve/resolve-spec.ts';
import type { SourceTable, Spec, TableMapping, TargetTableNote } from '../../spec/mapping/spec.ts';
import { orderedTargetTables } from '../../spec/mapping/target-order.ts';
import type { TargetModel, TargetTable } from '../../spec/target/target-model.ts';

/** A target table that has a chapter. */
export interface MappedTable {
  readonly table: TargetTable;
  readonly anchor: string;
  /** False for a table that the spec maps to and the model lacks. Its logic is kept all the same. */
  readonly inModel: boolean;
  readonly note?: TargetTableNote;
  readonly feeds: readonly Feed[];
}

export interface Feed {
  readonly mapping: TableMapping;
  readonly source?: SourceTable;
  /** A spec written by hand may describe no source at all, and then none is missing. */
  readonly isSourceMissing: boolean;
  /** The name of the target's id field, where the load numbers it. */
  readonly numberedId?: string;
}

/** The target tables that something maps to, in the analyst's order. */
export function mappedTables(spec: Spec, model: TargetModel): MappedTable[] {
  const tables = orderedTargetTables(spec, model);
  const feedsByTable = new Map<string, Feed[]>(tables.map((table) => [table.name, []]));
  for (const { mapping, id } of resolveSpec(spec, model)) {
    const to = findByName(tables, mapping.to)?.name ?? mapping.to;
    const feeds = feedsByTable.get(to) ?? [];
    const numberedId = id?.isNumbered ? id.field.name : undefined;
    const source = findByName(spec.source, mapping.from);
    feeds.push({ mapping, source, isSourceMissing: !source && spec.source.length > 0, numberedId });
    feedsByTable.set(to, feeds);
  }

  return [...feedsByTable]
    .filter(([, feeds]) => feeds.length > 0)
    .map(([name, feeds], index) => {
      const table = findByName(tables, name);
      return {
        table: table ?? { name, fields: [] },
        anchor: `target_${index + 1}`,
        inModel: table !== undefined,
        note: findByName(spec.targetNotes, name),
        feeds,
      };
    });
}

export function sourceName({ mapping, source }: Feed): string {
  return source?.name ?? mapping.from;
}
