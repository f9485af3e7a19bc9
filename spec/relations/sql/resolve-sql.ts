import { ExpressionError } from '../../expression/syntax.ts';
import type { Span } from '../../expression/tokens.ts';
import { widestFieldType } from '../../expression/value-type.ts';
import { bareField } from '../../mapping/bare-source.ts';
import type { SourceTable } from '../../mapping/spec.ts';
import { findFileTable } from '../../profile/table-name.ts';
import type { Relation } from '../relation.ts';
import { tableOf } from '../resolve/built-in-rows.ts';
import { isWhole, type Rows } from '../resolve/pipeline.ts';
import { problemOf } from '../resolve/resolve-steps.ts';
import { refuseRepeats, typedField } from '../resolve/step-fields.ts';
import { StepError, type StepScope, within } from '../resolve/step-scope.ts';
import { readSelect } from './read-select.ts';
import type { SqlToken } from './sql-tokens.ts';

const PARAMETERS = 'parameters';

/** Its columns are read like a source's text, so a value that is not as declared rejects its row. */
export function resolveSql(
  relation: Relation & { kind: 'sql' },
  scope: Omit<StepScope, 'table'>,
  source: readonly SourceTable[],
): Rows {
  const { name, sql, columns, logic, comment } = relation;
  const fields = columns.map(({ name, type }) => bareField(name, widestFieldType(type).kind));
  const table = { ...tableOf(name, fields), description: logic, comment };
  const read = new Map<string, Rows>();
  const nameTable = (written: string, span: Span): string => {
    const rows = findTable(written, span, scope, source);
    read.set(rows.table.name, rows);
    return rows.table.name;
  };

  try {
    refuseRepeats(columns.map((column) => column.name));
    if (columns.length === 0) throw new StepError('Declare what the query gives, in "columns".');
    const { parts, tokens } = within(sql, () => readSelect(sql, nameTable));
    const inputs = [...read].map(([name, rows]) => ({
      name,
      rows,
      fields: fieldsIn(tokens, rows),
    }));
    return { kind: 'sql', relation, table, parts, inputs, problems: [] };
  } catch (error) {
    if (!(error instanceof StepError)) throw error;
    const problems = [problemOf(error, { kind: 'source-table', table: name }, undefined, table)];
    return { kind: 'sql', relation, table, parts: [], inputs: [], problems };
  }
}

function findTable(
  written: string,
  span: Span,
  { findRows, parameters }: Omit<StepScope, 'table'>,
  source: readonly SourceTable[],
): Rows {
  const table = findFileTable(source, written);
  if (written === PARAMETERS && !table && parameters.length > 0) {
    const fields = parameters.map(({ name, type }) => typedField(name, type));
    return { kind: 'parameters', parameters, table: tableOf(PARAMETERS, fields) };
  }
  const find = (name: string): Rows | StepError => {
    try {
      return findRows(name);
    } catch (error) {
      if (error instanceof StepError) return error;
      throw error;
    }
  };
  // A relation goes before a file with its name, unless it is the one that is being read.
  const named = find(written);
  const rows = named instanceof StepError && table ? find(table.name) : named;
  if (rows instanceof StepError) throw new ExpressionError(rows.message, span);
  if (!rows.table.isGuessed || !isWhole(rows)) return rows;
  throw new ExpressionError('A query reads only tables that are described under "source".', span);
}

/** The load asks the source only for the fields that the query may read. */
function fieldsIn(tokens: readonly SqlToken[], { table }: Rows): string[] {
  const isEverything = tokens.some(
    ({ value }, at) =>
      value === 'natural' ||
      (value === '*' &&
        ['select', 'distinct', 'all', ',', '.'].includes(tokens[at - 1]?.value ?? '')),
  );
  const words = new Set(tokens.map(({ value }) => value));
  const names = table.fields.map(({ name }) => name);
  const named = names.filter((name) => isEverything || words.has(name.toLowerCase()));
  return named.length > 0 ? named : names.slice(0, 1);
}
