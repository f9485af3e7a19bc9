import type { MappingPreview } from '../../generator/plan/mappings/plan-preview.ts';
import { stagedColumns, stagedRecord } from '../../generator/plan/records.ts';
import type { Statement, TableName } from '../../generator/plan/tree/nodes.ts';
import { columns, text } from '../../generator/plan/tree/scalars.ts';
import { withTables } from '../../generator/plan/tree/with-tables.ts';
import { STAGED_REJECTS } from '../../loader/failed-rejects.ts';
import { STAGED_LEDGER } from '../../loader/ledger.ts';
import type { Question } from '../../loader/preview/previewer.ts';
import type { TableMapping } from '../../spec/mapping/spec.ts';
import { findByName, sameName } from '../../spec/names/find-by-name.ts';
import type { Pipeline, Rows } from '../../spec/relations/resolve/pipeline.ts';
import { catalogueOf } from '../../spec/relations/tables.ts';
import { domainOfTable, STEM_TABLE } from '../../spec/target/stem-table.ts';
import { bridgeOf } from '../../spec/warehouse/bridges.ts';
import type { FittedPlan } from '../run/fit-plan.ts';
import type { Project } from '../spec/open-spec.ts';

const SHOWN_ROWS = 100;

/** Asks for the mapping's first rows, and for the ledger and the rejects of `origin`. */
export function previewQuestion(
  { spec, model }: Project,
  { plan, sources }: FittedPlan,
  { mapping, origin }: { readonly mapping: TableMapping; readonly origin: string },
  { rows }: MappingPreview,
): Question {
  const isStem = sameName(mapping.to, STEM_TABLE);
  const target = findByName(model.tables, mapping.to);
  // The rows for a bridge are staged with its group.
  const group = target && bridgeOf(target, model)?.group.name;
  const isOwn = (table: string): boolean =>
    isStem ? !!domainOfTable(table) : sameName(table, mapping.to) || table === group;
  const statements = [...plan.prepare, ...plan.tables.flatMap(({ build }) => build)];
  const first = { ...rows, limit: SHOWN_ROWS };
  return {
    plan,
    sources,
    statements: withEmptyLedger(
      statements.filter((statement) => !recordsOthers(statement, origin)),
    ),
    sampled: startingTables(catalogueOf(spec, model).input(mapping)),
    parents: plan.tables.map(({ name }) => name).filter((name) => !isOwn(name)),
    // The stem table's ledger waits for seven tables, which would take too long.
    queries: isStem ? [first] : [first, STAGED_LEDGER, STAGED_REJECTS],
  };
}

/**
 * An incremental mapping asks the ledger how many rows were left in the source. A preview leaves
 * none, and could not build a table that goes into itself.
 */
function withEmptyLedger(statements: readonly Statement[]): Statement[] {
  const ledger = stagedRecord('ledger');
  const table: TableName = { ...ledger, name: 'empty ledger' };
  const replaced = ({ area, name }: TableName): TableName | undefined =>
    area === ledger.area && name === ledger.name ? table : undefined;
  const onEmpty = <Each extends Statement>(statement: Each): Each =>
    'query' in statement
      ? { ...statement, query: withTables(statement.query, replaced) }
      : statement;
  return [
    { kind: 'create-table', table, columns: stagedColumns('ledger'), ifExists: 'replace' },
    ...statements.map(onEmpty),
  ];
}

function recordsOthers(statement: Statement, origin: string): boolean {
  if (statement.kind !== 'insert') return false;
  const isRecord = [stagedRecord('ledger'), stagedRecord('rejects')].some(
    ({ name }) => name === statement.table.name,
  );
  const [naming] = columns({ mapping: text(origin) });
  return isRecord && !JSON.stringify(statement.query).includes(JSON.stringify(naming));
}

/** The source tables whose rows flow through the pipeline, and not those that it only joins. */
function startingTables({ from, steps }: Pipeline): string[] {
  const behind = (rows: Rows): string[] => {
    if (rows.kind === 'relation') return startingTables(rows.pipeline);
    if (rows.kind === 'members') return behind(rows.of);
    if (rows.kind === 'sql') return rows.inputs.slice(0, 1).flatMap((input) => behind(input.rows));
    return rows.kind === 'source' ? [rows.table.name] : [];
  };
  return [from, ...steps.flatMap((step) => (step.kind === 'union' ? step.parts : []))].flatMap(
    behind,
  );
}
