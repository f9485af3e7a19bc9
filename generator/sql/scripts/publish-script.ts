import type { RejectLimit } from '../../../spec/load-options.ts';
import { overRejectLimit } from '../../plan/ledger/plan-reject-limit.ts';
import type { Plan } from '../../plan/plan.ts';
import type { LoadPlan } from '../../plan/plan-load.ts';
import { tablesOfOthers } from '../../plan/publishing/plan-ownership.ts';
import {
  createTables,
  dropEarlier,
  fillTable,
  insertRows,
  replaceTables,
} from '../../plan/publishing/plan-publishing.ts';
import type { Statement, TableName } from '../../plan/tree/nodes.ts';
import { tablesReadBy } from '../../plan/tree/walk.ts';
import { makeViews } from '../../plan/upkeep/writing.ts';
import { emptyTargets } from '../empty-targets.ts';
import { printCommands } from '../print-statement.ts';
import { PREFIX_NEXT, PREFIX_OLD, type Printer, printTableName } from '../printer.ts';
import { changeKept, refuseLosses } from './kept-script.ts';
import { refusing } from './refusing.ts';
import type { Steps } from './script.ts';

/** Replaces the earlier tables and changes the kept ones, unless those are someone else's. */
export function publishScript(plan: LoadPlan, limit: RejectLimit, printer: Printer): Steps {
  const guard = [
    refusing(overRejectLimit(limit), 'a mapping rejected too many rows', printer),
    ...refuseLosses(plan, printer),
    ...refuseOthers(plan, printer),
  ];
  const replaced = { ...plan, tables: plan.tables.filter(({ upkeep }) => !upkeep) };
  const views = makeViews(plan);
  if (!printer.dialect.commands.undoesTables) {
    return [...guard, ...byRenaming(plan, replaced, printer), ...views];
  }
  const emptying = emptyTargets({ keys: plan.keys, made: replaced.tables, views }, printer);
  const inTheWay = replaced.tables.length > 0 ? views : [];
  return [
    { kind: 'begin', comment: 'All of this happens, or none of it.' },
    ...guard,
    ...(emptying
      ? [...emptying, ...insertRows(replaced)]
      : [
          ...inTheWay.map(({ table }): Statement => ({ kind: 'drop-view', table })),
          ...replaceTables(replaced),
        ]),
    ...changeKept(plan, printer).changes,
    ...plan.record,
    ...views,
    { kind: 'commit' },
  ];
}

function refuseOthers(plan: LoadPlan, printer: Printer): Steps {
  const { dialect, areas } = printer;
  const { refuse, swapping } = dialect.commands;
  const names = plan.tables.map(({ name }) => name);
  const others = tablesOfOthers(plan);
  if (!others) return [];
  return [
    ...(swapping ? [refuse(swapping.obstacle(areas.target.schema.at(-1), names))] : []),
    // So that the rows of each can be counted, without asking a catalogue which of them exist.
    ...createTables(plan.tables, 'keep'),
    refusing(others, 'a target table has rows that this spec did not load', printer),
  ];
}

/** Where no transaction undoes a dropped table. Ids are recorded before any table shows them. */
function byRenaming(plan: LoadPlan, replaced: Plan, printer: Printer): Steps {
  const { swapping } = printer.dialect.commands;
  const beside = (prefix: string, name: string): TableName => ({
    area: 'target',
    name: prefix + name,
  });
  const swap = swapping?.swap(
    replaced.tables.map(({ name }) => ({
      table: printTableName(beside('', name), printer),
      next: printTableName(beside(PREFIX_NEXT, name), printer),
      old: printTableName(beside(PREFIX_OLD, name), printer),
    })),
  );
  const renames = replaced.tables.map(
    ({ name }): Statement => ({ kind: 'rename-table', table: beside(PREFIX_NEXT, name), to: name }),
  );
  const replacing = renames.length > 0 ? (swap ?? [...dropEarlier(replaced), ...renames]) : [];
  const { statements, indexes, changes } = changeKept(plan, printer);
  const keyChecks = changes.length > 0 ? swapping?.keyChecks : undefined;
  const [relax, enforce] = keyChecks ?? [];
  const recording: Steps = [
    ...indexes,
    ...(relax ? [relax] : []),
    { kind: 'begin' },
    ...changes,
    ...(changes.length > 0
      ? plan.record.flatMap((each) => printCommands(each, { ...printer, isUpkeep: true }))
      : plan.record),
    { kind: 'commit' },
    ...(enforce ? [enforce] : []),
  ];
  // An aggregate is worked out from the table that it sums up, so that must be in place.
  const readsReplaced = statements
    .flatMap(tablesReadBy)
    .some(({ area, name }) => area === 'target' && replaced.tables.some((it) => it.name === name));
  return [
    ...replaced.tables.flatMap((table) => fillTable(beside(PREFIX_NEXT, table.name), table)),
    ...(readsReplaced ? [...replacing, ...recording] : [...recording, ...replacing]),
  ];
}
