import { columnAt } from '../../engines/delimited/read-csv-sql.ts';
import { DUCKDB } from '../../engines/dialects/duckdb/duckdb-dialect.ts';
import { quoteIdentifier } from '../../engines/dialects/quote.ts';
import type { DuckDb } from '../../engines/duckdb/duckdb.ts';
import { stagedTable } from '../../generator/checks/plan-checks.ts';
import { isVocabularyTable } from '../../generator/checks/row-checks.ts';
import type { Plan } from '../../generator/plan/plan.ts';
import type { TableName } from '../../generator/plan/tree/nodes.ts';
import { findByName, sameName } from '../../spec/names/find-by-name.ts';
import { parseFieldType } from '../../spec/target/field-type.ts';
import type { TargetModel, TargetTable } from '../../spec/target/target-model.ts';
import { tableSql } from '../duckdb-session.ts';
import type { TextTable } from '../source/text-source.ts';
import type { KeptTable } from './run-checks.ts';

/** The tables that this run leaves as they are, although its own rows may refer to them. */
export function outsideParents(plan: Plan, model: TargetModel): TargetTable[] {
  const isPlanned = (name: string): boolean => plan.tables.some((it) => sameName(it.name, name));
  const fields = plan.tables.flatMap((it) => stagedTable(it, model)).flatMap((it) => it.filled);
  const names = new Set(fields.flatMap(({ references }) => references?.table ?? []));
  return [...names]
    .filter((name) => !isPlanned(name) && !isVocabularyTable(name))
    .flatMap((name) => findByName(model.tables, name) ?? []);
}

/** Copies a table of the target into DuckDB for the checks, with the model's types. */
export async function copyKeptTable(
  db: DuckDb,
  model: TargetTable,
  { fields, read }: Pick<TextTable, 'fields' | 'read'>,
): Promise<KeptTable | undefined> {
  const found = model.fields.flatMap(({ name, type }) => {
    const at = fields.findIndex((field) => sameName(field, name));
    return at < 0 ? [] : { name, at, type: DUCKDB.typeName(parseFieldType(type)) };
  });
  if (found.length === 0) return undefined;
  const table: TableName = { area: 'stage', name: `${model.name}: kept` };
  const list = found.map(
    ({ name, at, type }) => `try_cast(${columnAt(at)} as ${type}) as ${quoteIdentifier(name)}`,
  );
  await read(db, { fields: found.map(({ at }) => at) }, (relation) =>
    db.run(`create table ${tableSql(table)} as select ${list.join(', ')} from ${relation}`),
  );
  return { table, columns: found.map(({ name }) => name) };
}
