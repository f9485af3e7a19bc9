import { groupsByKey } from '../../spec/group-by.ts';
import type { SourceTable, Spec, TargetTableNote } from '../../spec/mapping/spec.ts';
import { orderedTargetTables } from '../../spec/mapping/target-order.ts';
import { findByName } from '../../spec/names/find-by-name.ts';
import { rowsBehind } from '../../spec/relations/resolve/pipeline.ts';
import type { TargetModel, TargetTable } from '../../spec/target/target-model.ts';
import { type DescribedMapping, describedMappings } from '../lineage/described-mappings.ts';
import { type FieldLink, linksOfMapping } from '../lineage/field-links.ts';
import { tableAnchors } from './anchors.ts';

/** A target table that has a chapter. */
export interface MappedTable {
  readonly table: TargetTable;
  readonly anchor: string;
  /** False for a table that the spec maps to and the model lacks. Its logic is kept all the same. */
  readonly inModel: boolean;
  readonly note?: TargetTableNote;
  readonly feeds: readonly Feed[];
}

export interface Feed extends DescribedMapping {
  /** The fields that the mapping reads, after its steps. */
  readonly source?: SourceTable;
  /** A spec written by hand may describe no source at all, and then none is missing. */
  readonly isSourceMissing: boolean;
  readonly links: readonly FieldLink[];
  /** The name of the target's id field, where the load numbers it. */
  readonly numberedId?: string;
  /** The target's field by which a reference finds its version. */
  readonly time?: string;
  /** Of a route: the sources whose rows it takes where their domain has no table. */
  readonly fallbackOf: readonly string[];
}

/** The target tables that something maps to, in the analyst's order. */
export function mappedTables(spec: Spec, model: TargetModel): MappedTable[] {
  const tables = orderedTargetTables(spec, model);
  const described = describedMappings(spec, model);
  const feeds = described.map((resolved): Feed => {
    const { input, id, route } = resolved;
    const falling = route ? described.filter(({ fallback }) => fallback === route.table) : [];
    const isSourceMissing = input?.from.kind === 'missing';
    return {
      ...resolved,
      source: isSourceMissing || input?.table.isGuessed ? undefined : input?.table,
      isSourceMissing,
      links: linksOfMapping(resolved, model),
      fallbackOf: [...new Set(falling.map(({ mapping }) => mapping.from))],
      time: resolved.target?.time,
      numberedId: id?.isNumbered ? id.field.name : undefined,
    };
  });
  const feedsOf = groupsByKey(
    feeds,
    ({ mapping }) => findByName(tables, mapping.to)?.name ?? mapping.to,
  );
  const anchorOf = tableAnchors();
  return [...new Set([...tables.map(({ name }) => name), ...feedsOf.keys()])]
    .filter((name) => feedsOf.has(name))
    .map((name) => {
      const table = findByName(tables, name);
      return {
        table: table ?? { name, fields: [] },
        anchor: anchorOf(name),
        inModel: table !== undefined,
        note: findByName(spec.targetNotes, name),
        feeds: feedsOf.get(name) ?? [],
      };
    });
}

/** What the mapping starts from, which may be a relation. */
export function sourceName({ mapping, input, isSourceMissing }: Feed): string {
  return input && !isSourceMissing ? input.from.table.name : mapping.from;
}

/** The stored tables that the rows come from, through any relations. */
export function sourcesOf({ feeds }: MappedTable): string[] {
  const names = feeds.flatMap((feed) => {
    const behind = rowsBehind(feed.input ? [feed.input] : []);
    const stored = behind.filter(({ kind }) => ['source', 'target', 'events'].includes(kind));
    return stored.length > 0 ? stored.map(({ table }) => table.name) : [sourceName(feed)];
  });
  return [...new Set(names)];
}
