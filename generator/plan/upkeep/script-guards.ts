import type { Plan, PlannedTable } from '../plan.ts';
import type { Query, Scalar, Select, Statement, TableName } from '../tree/nodes.ts';
import { oneIfFilled } from '../tree/queries.ts';
import { all, call, column, columns, equal, integer, text } from '../tree/scalars.ts';
import { targetTable } from '../tree/tables.ts';
import type { Earlier } from './earlier.ts';
import {
  createRecord,
  forget,
  isOfTable,
  isShared,
  keptTables,
  recordsOf,
  recordTable,
} from './kept-records.ts';
import { SHAPES, type ShapeLine, typeWords } from './shapes.ts';

// A script cannot ask what the target has before it is written. So it makes what is missing, and
// judges the rest in SQL. A problem has no comma, since MySQL would cut it off there.

const AFRESH = 'or drop all kept tables and the record of their shapes to load them anew.';
const LINES = { table: recordTable(SHAPES), as: '_line' };

/** What the target is like once `createKept` and `extendKept` have run. */
export function asPrepared(plan: Pick<Plan, 'tables'>): Earlier {
  return {
    continued: new Map(keptTables(plan).map(({ name }) => [name, []])),
    records: new Set(recordsOf(plan.tables).map(({ name }) => name)),
    hasShapes: true,
  };
}

export function createKept(plan: Pick<Plan, 'tables'>): Statement[] {
  return [
    ...keptTables(plan).map(
      ({ name, columns }): Statement => ({
        kind: 'create-table',
        table: targetTable(name),
        columns,
        ifExists: 'keep',
        comment: `${name} keeps its rows between runs.`,
      }),
    ),
    ...[SHAPES, ...recordsOf(plan.tables)].map((record) => createRecord(record, 'keep')),
  ];
}

/** Adds the optional columns that the model has gained, and clears the records of a new table. */
export function extendKept(plan: Pick<Plan, 'tables'>): Statement[] {
  return keptTables(plan).flatMap(({ name, columns, upkeep }) => [
    ...columns
      .filter(({ required }) => !required)
      .map((column): Statement => ({ kind: 'add-column', table: targetTable(name), column })),
    ...(upkeep?.records ?? []).map((record): Statement => {
      const forgetting = forget(record, name);
      return { ...forgetting, where: all(forgetting.where, equal(countLines(name), integer(0))) };
    }),
  ]);
}

/** A `problem` for each reason why the script must not go on from the table as it is. */
export function keptProblems(table: PlannedTable): Query {
  const { name, upkeep } = table;
  const hasLines = call('>', countLines(name), integer(0));
  if (!upkeep) {
    return problem(
      hasLines,
      `${name} has kept its rows between runs and would now be replaced. Drop it and delete its lines in the record of shapes to allow that.`,
    );
  }
  const hadRows = equal(column('has_rows'), integer(1));
  const isLost = (held: TableName, earlier: Scalar): Scalar =>
    all(call('>', earlier, integer(0)), equal(oneIfFilled(held), integer(0)));
  const own = (upkeep.records ?? []).filter((record) => !isShared(record));
  const losses = [
    isLost(targetTable(name), countLines(name, hadRows)),
    ...own.map((record) => {
      const isOfRecord = equal(column('column_name'), text(record.name));
      return isLost(recordTable(record), countLines(name, all(hadRows, isOfRecord), 'record'));
    }),
  ];
  const isForeign = call('>', oneIfFilled(targetTable(name)), countLines(name));
  return {
    kind: 'union',
    parts: [
      problem(
        isForeign,
        `${name} has rows that were not loaded to be kept. Empty it and run again.`,
      ),
      ...fieldChanges(table, hasLines).map((when) =>
        problem(when, `The fields of the kept table ${name} have changed. Undo that ${AFRESH}`),
      ),
      ...losses.map((when) =>
        problem(when, `${name} or a record of it was removed or emptied. Restore it ${AFRESH}`),
      ),
    ],
  };
}

/** The conditions under which the table has lost or changed a field, or lacks a required one. */
function fieldChanges({ name, columns: fields }: PlannedTable, hasLines: Scalar): Scalar[] {
  const shape = call('||', column('column_name'), call('||', text(' '), column('column_type')));
  const linesThat = (test: 'in' | 'not in', some: typeof fields): Scalar => {
    const words = some.map((field) => text(`${field.name} ${typeWords(field)}`));
    return countLines(name, call(test, shape, ...words));
  };
  const hasOthers = call('>', linesThat('not in', fields), integer(0));
  const required = fields.filter((field) => field.required);
  if (required.length === 0) return [hasOthers];
  const lacksRequired = call('<', linesThat('in', required), integer(required.length));
  return [hasOthers, all(hasLines, lacksRequired)];
}

/** How many lines of `SHAPES` the table has. */
function countLines(table: string, where?: Scalar, kind: ShapeLine['kind'] = 'kept'): Scalar {
  const isOwn = [isOfTable(table), equal(column('kind'), text(kind))];
  const query: Select = {
    kind: 'select',
    columns: columns({ found: call('count') }),
    from: LINES,
    where: all(...isOwn, ...(where ? [where] : [])),
  };
  return { kind: 'subquery', query };
}

function problem(where: Scalar, sentence: string): Select {
  const one: Select = { kind: 'select', columns: columns({ problem: text(sentence) }) };
  return { kind: 'select', keepsAll: true, columns: [], from: { query: one, as: '_one' }, where };
}
