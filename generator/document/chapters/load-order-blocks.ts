import { findByName } from '../../../spec/names/find-by-name.ts';
import { eventDatesOf } from '../../../spec/relations/resolve/built-in-rows.ts';
import { rowsBehind } from '../../../spec/relations/resolve/pipeline.ts';
import { listed } from '../../../spec/sentence.ts';
import type { Block, Cell, Text } from '../document-model.ts';
import { type Feed, type MappedTable, sourcesOf } from '../mapped-tables.ts';
import { paragraph, quiet } from '../text.ts';

const MOST_SOURCES_NAMED = 60;

/** `tables` come in the order in which the load takes them, as far as the spec can run. */
export function loadOrderBlocks(tables: readonly MappedTable[], canRun: boolean): Block[] {
  const needs = new Map(tables.map((table) => [table, needsOf(table, tables, canRun)]));
  const started = new Set<MappedTable>();
  const order: MappedTable[] = [];
  const visit = (table: MappedTable): void => {
    if (started.has(table)) return;
    started.add(table);
    for (const need of needs.get(table) ?? []) visit(need);
    order.push(table);
  };
  for (const table of tables) visit(table);
  // Where nobody ticks mappings off, a finished spec would read as if none were done.
  const isTracked = tables.some(({ feeds }) => feeds.some(({ mapping }) => mapping.completed));

  return [
    { kind: 'heading', level: 2, text: 'Load order' },
    paragraph([
      canRun
        ? 'Each table is loaded after those that it refers to or is derived from.'
        : 'The spec cannot run yet. This order follows its rules and the keys of the target model.',
    ]),
    {
      kind: 'table',
      columns: [
        { title: 'No.', weight: 6 },
        { title: 'Target table', weight: 23 },
        { title: 'Filled from', weight: 27 },
        { title: 'After', weight: 32 },
        ...(isTracked ? [{ title: 'Complete', weight: 12 }] : []),
      ],
      rows: order.map((table, index) => [
        ...row(table, index, needs.get(table) ?? []),
        ...(isTracked ? [progressCell(table)] : []),
      ]),
    },
  ];
}

function needsOf(own: MappedTable, all: readonly MappedTable[], canRun: boolean): MappedTable[] {
  const read = rowsBehind(own.feeds.flatMap(({ input }) => input ?? []));
  const readsEvents = read.some(({ kind }) => kind === 'events');
  const names = new Set(
    [
      ...own.feeds.flatMap((feed) => referencedBy(feed, own, canRun)),
      ...read.flatMap((rows) => (rows.kind === 'target' ? rows.stored.name : [])),
      ...read.flatMap(({ table }) => (table.stem ? table.name : [])),
      ...own.feeds.flatMap(({ route, mapping }) => (route ? mapping.from : [])),
    ].map((name) => name.toLowerCase()),
  );
  return all.filter(
    ({ table }) =>
      table !== own.table &&
      (names.has(table.name.toLowerCase()) || (readsEvents && eventDatesOf(table))),
  );
}

function referencedBy({ mapping }: Feed, { table }: MappedTable, canRun: boolean): string[] {
  return mapping.fields.flatMap(({ rule, target }) => {
    if (rule?.kind === 'reference') return rule.table;
    if (canRun) return [];
    // A model that came from Rabbit-in-a-Hat may have no keys, but its names tell.
    return (
      findByName(table.fields, target)?.references?.table ?? /^(.+)_id$/.exec(target)?.[1] ?? []
    );
  });
}

function row(own: MappedTable, index: number, needs: readonly MappedTable[]): Cell[] {
  const sources = sourcesOf(own);
  const named = sources.slice(0, MOST_SOURCES_NAMED).join(', ');
  const more = sources.length - MOST_SOURCES_NAMED;
  const texts: Text[] = [
    [String(index + 1)],
    [{ text: own.table.name, link: own.anchor }],
    more > 0 ? [named, ' ', quiet(`and ${more} more`)] : [named],
    listed(
      needs.map(({ table }) => [table.name]),
      ', ',
    ),
  ];
  return texts.map((text) => [text]);
}

function progressCell({ feeds }: MappedTable): Cell {
  const drawn = feeds.filter(({ input }) => input);
  const complete = drawn.filter(({ mapping }) => mapping.completed).length;
  return drawn.length > 0 ? [[`${complete} of ${drawn.length}`]] : [];
}
