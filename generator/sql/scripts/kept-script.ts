import { overLossLimit } from '../../plan/incremental/loss-limit.ts';
import type { Plan } from '../../plan/plan.ts';
import type { Statement } from '../../plan/tree/nodes.ts';
import { keptTables } from '../../plan/upkeep/kept-records.ts';
import { createKept, extendKept, keptProblems } from '../../plan/upkeep/script-guards.ts';
import { forgetShapes, needsShapes, recordShapes } from '../../plan/upkeep/shapes.ts';
import { printCommands, printJoinIndexes } from '../print-statement.ts';
import { type Printer, printComment } from '../printer.ts';
import { refusing } from './refusing.ts';
import type { Steps } from './script.ts';

/** Leaves the kept tables and their records as the builds expect them, or fails. */
export function prepareKept(plan: Plan, printer: Printer): Steps {
  if (!needsShapes(plan)) return [];
  const guards = plan.tables.map((table) =>
    refusing(keptProblems(table), `${table.name} is not as this load expects it`, printer),
  );
  return [...createKept(plan), ...guards, ...extendKept(plan)];
}

export function refuseLosses(plan: Plan, printer: Printer): Steps {
  if (!plan.tables.some(({ upkeep }) => upkeep?.isPartial)) return [];
  const losses = overLossLimit('If that is right then remove this statement and publish again.');
  return [refusing(losses, 'a source has lost most of its rows', printer)];
}

function upkeepOf(plan: Plan): Statement[] {
  const kept = keptTables(plan);
  return [
    ...kept.flatMap(({ upkeep }) => upkeep?.apply ?? []),
    ...kept.toReversed().flatMap(({ upkeep }) => upkeep?.prune ?? []),
    ...(needsShapes(plan) ? [forgetShapes(plan), ...recordShapes(plan)] : []),
  ];
}

interface KeptChanges {
  readonly statements: readonly Statement[];
  /** Making an index would end a transaction, so those that `changes` need come before it. */
  readonly indexes: Steps;
  /** The `statements` as commands. */
  readonly changes: Steps;
}

export function changeKept(plan: Plan, printer: Printer): KeptChanges {
  const statements = upkeepOf(plan);
  const changes = statements.flatMap((statement) =>
    printCommands(statement, { ...printer, isUpkeep: true }).map(
      (command, at) => (at === 0 ? printComment(statement.comment, printer.dialect) : '') + command,
    ),
  );
  const indexes = printJoinIndexes([...statements, ...plan.record], printer);
  return { statements, indexes, changes };
}
