import type { Plan, PlannedTable } from '../../generator/plan/plan.ts';
import type { ColumnDefinition, TableName } from '../../generator/plan/tree/nodes.ts';
import { targetTable } from '../../generator/plan/tree/tables.ts';
import type { Earlier } from '../../generator/plan/upkeep/earlier.ts';
import { isShared, keptTables, recordTable } from '../../generator/plan/upkeep/kept-records.ts';
import {
  ALL_SHAPES,
  SHAPES,
  type ShapeLine,
  typeWords,
  viewsOf,
} from '../../generator/plan/upkeep/shapes.ts';
import { Failure } from '../../spec/failure.ts';
import { optionPhrase } from '../../spec/load-options.ts';
import { findByName, sameName } from '../../spec/names/find-by-name.ts';
import { namesOf } from '../../spec/names/named.ts';
import type { HeldTarget } from './held-target.ts';

export interface FoundEarlier extends Earlier {
  readonly warnings: readonly string[];
  /** Whether every table is there with the columns that it is to have. */
  readonly isSameShape: boolean;
}

interface Permissions {
  readonly force?: boolean;
  readonly rebuild?: boolean;
  /** Whether the last run that was done had kept tables. */
  readonly keptBefore: boolean;
}

export const AFRESH = `to load all kept tables anew, without their history, run with ${optionPhrase('rebuild')}.`;

/** Fails rather than go on from kept rows that are not as the last run left them. */
export async function readEarlier(
  plan: Plan,
  held: HeldTarget,
  { force, rebuild, keptBefore }: Permissions,
): Promise<FoundEarlier> {
  const hasShapes = (await held.fieldsOf(recordTable(SHAPES))) !== undefined;
  const lines = hasShapes ? await held.rows<ShapeLine>(ALL_SHAPES) : [];
  if (keptBefore && lines.length === 0 && !rebuild) throw lost(recordTable(SHAPES));
  const linesOf = (name: string, kind: ShapeLine['kind']): ShapeLine[] =>
    lines.filter((line) => sameName(line.target_table, name) && line.kind === kind);

  const continued = new Map<string, ColumnDefinition[]>();
  const records = new Set<string>();
  let isSameShape = true;
  for (const table of plan.tables) {
    const kept = rebuild ? [] : linesOf(table.name, 'kept');
    if (kept.length > 0 && !table.upkeep && !force) throw noLongerKept(table.name);
    const added = table.upkeep && kept[0] && (await goOn(table, kept, held));
    if (added) {
      continued.set(table.name, added);
      for (const name of await soundRecords(table, linesOf(table.name, 'record'), held)) {
        records.add(name);
      }
    }
    isSameShape &&= table.upkeep
      ? added?.length === 0
      : await isAsRecorded(table, linesOf(table.name, 'replaced'), held);
  }
  for (const record of keptTables(plan).flatMap(({ upkeep }) => upkeep?.records ?? [])) {
    if (isShared(record) && (await held.fieldsOf(recordTable(record)))) records.add(record.name);
  }
  // One without rows, such as that of the DDL, is taken over.
  for (const view of force || rebuild ? [] : namesOf(viewsOf(plan)).map(targetTable)) {
    const isOthers = linesOf(view.name, 'view').length === 0 && (await held.fieldsOf(view));
    if (isOthers && (await held.hasRows(view))) throw nameIsTaken(view.name);
  }
  const warnings: string[] = [];
  for (const { kind, target_table: name } of lines) {
    if (kind !== 'view' || findByName(viewsOf(plan), name)) continue;
    if (!(await held.fieldsOf(targetTable(name)))) continue;
    warnings.push(
      `The view ${name} is from an earlier load and not in this spec. It was left as it is.`,
    );
  }
  return { continued, records, hasShapes, warnings, isSameShape };
}

/** The columns to add. Undefined for a table that is gone, and had no rows to lose. */
async function goOn(
  { name, columns }: PlannedTable,
  lines: readonly ShapeLine[],
  held: HeldTarget,
): Promise<ColumnDefinition[] | undefined> {
  const table = targetTable(name);
  const fields = await held.fieldsOf(table);
  const isFilled = fields !== undefined && (await held.hasRows(table));
  if (!isFilled && lines.some((line) => line.has_rows)) throw lost(table);
  if (!fields) return undefined;

  const refuse = (change: string): Failure =>
    new Failure(`${name} keeps its rows between runs, but ${change}. Undo that, or ${AFRESH}`);
  for (const { column_name: field, column_type: before, target_table: spelled } of lines) {
    const column = columns.find((each) => each.name === field);
    if (spelled !== name) throw refuse(`the target calls it ${spelled}`);
    if (!column) throw refuse(`the model no longer has its field ${field}`);
    if (!fields.includes(field)) throw refuse(`its column ${field} was removed from the target`);
    if (typeWords(column) !== before) {
      throw refuse(`its field ${field} has changed from ${before} to ${typeWords(column)}`);
    }
  }
  const added = columns.filter((each) => !lines.some((line) => line.column_name === each.name));
  const required = added.find((column) => column.required);
  if (required) throw refuse(`its new field ${required.name} is required, and they have none`);
  // An exported script that failed may have added it.
  return added.filter((column) => !fields.includes(column.name));
}

/** The names of the table's records that it can go on from. */
async function soundRecords(
  { name, upkeep }: PlannedTable,
  lines: readonly ShapeLine[],
  held: HeldTarget,
): Promise<string[]> {
  const sound: string[] = [];
  for (const record of upkeep?.records ?? []) {
    const line = lines.find(({ column_name }) => column_name === record.name);
    if (!line) continue;
    const table = recordTable(record);
    const fields = await held.fieldsOf(table);
    if (!fields || (line.has_rows && !(await held.hasRows(table)))) throw lost(table);
    if (namesOf(record.columns).toSorted().join() !== fields.toSorted().join()) {
      throw new Failure(
        `The rows of ${name} are now told apart in another way than when they were loaded. ` +
          `Undo that change of the spec, or ${AFRESH}`,
      );
    }
    sound.push(record.name);
  }
  return sound;
}

async function isAsRecorded(
  { name, columns }: PlannedTable,
  lines: readonly ShapeLine[],
  held: HeldTarget,
): Promise<boolean> {
  const before = lines.map((line) => `${line.column_name} ${line.column_type}`);
  const now = columns.map((column) => `${column.name} ${typeWords(column)}`);
  if (before.sort().join() !== now.sort().join()) return false;
  return (await held.fieldsOf(targetTable(name)))?.join() === namesOf(columns).join();
}

function lost({ area, name }: TableName): Failure {
  const what = area === 'records' ? `Warren's record ${name}` : `The kept table ${name}`;
  return new Failure(
    `${what} has been removed or emptied since the last run, so this one would leave rows ` +
      `missing. Restore it, or ${AFRESH}`,
  );
}

function noLongerKept(name: string): Failure {
  return new Failure(
    `${name} has kept its rows between runs, and this spec would replace them, with their ` +
      `history. To do so, run again with ${optionPhrase('force')}.`,
  );
}

function nameIsTaken(name: string): Failure {
  return new Failure(
    `The target already holds ${name}, which is not Warren's view of that name. ` +
      'Rename one of the two.',
  );
}
