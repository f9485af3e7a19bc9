import type { SourceTable, Spec, TargetTableNote } from '../../../spec/mapping/spec.ts';
import { findByName } from '../../../spec/names/find-by-name.ts';
import { namesOf } from '../../../spec/names/named.ts';
import type { TargetModel } from '../../../spec/target/target-model.ts';
import { needsNoMapping } from '../../../spec/warehouse/filled-by-warren.ts';
import { fieldsRead } from '../../lineage/field-links.ts';
import { fieldKey } from '../../lineage/lineage.ts';
import { ANCHORS } from '../anchors.ts';
import type { Block, Cell, Chapter } from '../document-model.ts';
import { type MappedTable, sourcesOf } from '../mapped-tables.ts';
import { name, paragraph, prose, quiet } from '../text.ts';

/** Says what is left out on both sides, with the comments that no other chapter has room for. */
export function unmappedAppendix(
  spec: Spec,
  model: TargetModel,
  mapped: readonly MappedTable[],
): Chapter {
  return {
    title: 'Appendix: not mapped',
    anchor: ANCHORS.unmapped,
    blocks: [
      ...sourceBlocks(spec, model, mapped),
      ...formerBlocks(spec),
      ...targetBlocks(spec, model, mapped),
    ],
  };
}

function sourceBlocks(spec: Spec, model: TargetModel, mapped: readonly MappedTable[]): Block[] {
  const tables = new Set(mapped.flatMap(sourcesOf));
  const feeds = mapped.flatMap((table) => table.feeds);
  const used = new Set(feeds.flatMap((feed) => fieldsRead(feed, model)).map(fieldKey));
  const rows = spec.source
    .filter((table) => !table.stem)
    .flatMap(({ name: table, fields }): Cell[][] => {
      if (!tables.has(table)) return [row(table, [[quiet('the whole table')]])];
      const unused = fields.filter(({ name: field }) => !used.has(fieldKey({ table, field })));
      if (unused.length === 0) return [];
      return [row(table, prose(namesOf(unused).join(', ')))];
    });
  return section('In the source', ['Source table', 'Fields that nothing reads'], rows);
}

/** A rescan keeps what was written about the fields that it no longer finds. */
function formerBlocks({ formerSource = [] }: Spec): Block[] {
  return section('No longer in the source', ['Source table', 'Comment'], commentRows(formerSource));
}

function commentRows(tables: readonly (SourceTable | TargetTableNote)[]): Cell[][] {
  return tables.flatMap((table): Cell[][] => {
    const comments = [
      ...prose(table.comment),
      ...table.fields.flatMap((field) => prose(field.comment, name(field.name))),
    ];
    return comments.length > 0 ? [row(table.name, comments)] : [];
  });
}

function targetBlocks(spec: Spec, model: TargetModel, mapped: readonly MappedTable[]): Block[] {
  const tables = [...mapped.map(({ table }) => table), ...model.tables.filter(needsNoMapping)];
  const isUnmapped = (table: { name: string }): boolean => !findByName(tables, table.name);
  const commented = commentRows(spec.targetNotes.filter(isUnmapped));
  const empty = model.tables.filter(isUnmapped).map((table) => table.name);
  return section(
    'In the target',
    ['Target table', 'Comment'],
    commented,
    empty.length > 0 ? `No source fills these tables: ${empty.join(', ')}.` : undefined,
  );
}

function row(table: string, about: Cell): Cell[] {
  return [[[table]], about];
}

function section(
  text: string,
  [first, second]: readonly [string, string],
  rows: readonly Cell[][],
  introduction?: string,
): Block[] {
  const columns = [
    { title: first, weight: 28 },
    { title: second, weight: 72 },
  ];
  const blocks = prose(introduction).map(paragraph);
  if (rows.length > 0) blocks.push({ kind: 'table', columns, rows });
  return blocks.length > 0 ? [{ kind: 'heading', level: 2, text }, ...blocks] : [];
}
