import { findByName } from '../../spec/mapping/find-by-name.ts';
import type { SourceTable, Spec } from '../../spec/mapping/spec.ts';
import type { TargetModel } from '../../spec/target/target-model.ts';
import type { Block, Cell, Chapter } from './document-model.ts';
import type { MappedTable } from './mapped-tables.ts';
import { name, paragraph, prose, quiet } from './text.ts';

/** Says what is left out on both sides, with the comments that no other chapter has room for. */
export function unmappedAppendix(
  spec: Spec,
  model: TargetModel,
  mapped: readonly MappedTable[],
): Chapter {
  return {
    title: 'Appendix: not mapped',
    anchor: 'not_mapped',
    blocks: [...sourceBlocks(spec, mapped), ...targetBlocks(spec, model, mapped)],
  };
}

function sourceBlocks(spec: Spec, mapped: readonly MappedTable[]): Block[] {
  const used = new Map<SourceTable | undefined, Set<string>>();
  for (const { source, mapping } of mapped.flatMap(({ feeds }) => feeds)) {
    const fields = used.get(source) ?? new Set();
    for (const arrow of mapping.fields.flatMap(({ arrows }) => arrows)) {
      fields.add(arrow.source.toLowerCase());
    }
    used.set(source, fields);
  }
  const rows = spec.source
    .filter((table) => !table.stem)
    .flatMap((table): Cell[][] => {
      const fields = used.get(table);
      if (!fields) return [[[[table.name]], [[quiet('the whole table')]]]];
      const unused = table.fields.filter((field) => !fields.has(field.name.toLowerCase()));
      if (unused.length === 0) return [];
      return [[[[table.name]], [[unused.map((field) => field.name).join(', ')]]]];
    });
  return section('In the source', ['Source table', 'Fields without an arrow'], rows);
}

function targetBlocks(spec: Spec, model: TargetModel, mapped: readonly MappedTable[]): Block[] {
  const tables = mapped.map(({ table }) => table);
  const isUnmapped = (table: { name: string }): boolean => !findByName(tables, table.name);
  const commented = spec.targetNotes.filter(isUnmapped).flatMap((note): Cell[][] => {
    const comments = [
      ...prose(note.comment),
      ...note.fields.flatMap((field) => prose(field.comment, name(field.name))),
    ];
    return comments.length > 0 ? [[[[note.name]], comments]] : [];
  });
  const empty = model.tables.filter(isUnmapped).map((table) => table.name);
  return section(
    'In the target',
    ['Target table', 'Comment'],
    commented,
    empty.length > 0 ? `No source fills these tables: ${empty.join(', ')}.` : undefined,
  );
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
