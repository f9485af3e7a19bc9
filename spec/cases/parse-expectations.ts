import { literalFault } from '../expression/literal.ts';
import { parseFieldType } from '../target/field-type.ts';
import { idFieldOf } from '../target/id-field.ts';
import { STEM_TABLE } from '../target/stem-table.ts';
import type { TargetField } from '../target/target-model.ts';
import type { Path } from '../yaml/file-issues.ts';
import { type Context, itemsOf, lookUp } from './case-context.ts';
import type { PatternFile, RunAsWritten } from './case-schema.ts';
import type { Expectation, Pattern, WantedValue } from './test-case.ts';

export function expectationsOf(written: RunAsWritten, base: Path, context: Context): Expectation[] {
  for (const key of ['expect', 'expectNo', 'expectCount'] as const) {
    for (const [table, items] of Object.entries(written[key] ?? {})) {
      if (!Array.isArray(items) || items.length > 0) continue;
      const remedy = `For a table without rows, write "expectNo: { ${table}: {} }".`;
      context.complain([...base, key, table], `An empty list expects nothing. ${remedy}`);
    }
  }
  const patterns = (key: 'expect' | 'expectNo'): Pattern[] =>
    itemsOf<PatternFile>(written[key], [...base, key]).flatMap(
      ({ table, item, path }) => patternOf(table, item, path, context) ?? [],
    );
  const counted = itemsOf(written.expectCount, [...base, 'expectCount']).flatMap(
    ({ table, item, path }) => {
      const { rows, where = {} } = typeof item === 'object' ? item : { rows: item };
      const pattern = patternOf(table, where, [...path, 'where'], context);
      return pattern ? [{ ...pattern, count: countOf(rows, path, context) }] : [];
    },
  );
  const absent = patterns('expectNo').map((pattern) => ({ ...pattern, count: 0 }));
  return [...patterns('expect'), ...absent, ...counted];
}

export function countOf(written: unknown, path: Path, { complain }: Context): number {
  if (!/^\d+$/.test(String(written))) complain(path, 'A count is a whole number.');
  return Number(written);
}

function patternOf(
  name: string,
  written: PatternFile,
  path: Path,
  context: Context,
): Pattern | undefined {
  const table = lookUp(context.model.tables, name, 'The target has no table', path, context);
  if (!table) return undefined;
  if (table.name === STEM_TABLE) {
    context.complain(path, 'The stem table keeps no rows. Name the table that they go to.');
  }
  const values = Object.entries(written).flatMap(([key, wanted]) => {
    const place = [...path, key];
    const field = lookUp(table.fields, key, `${table.name} has no field`, place, context);
    return (field && wantedValue(field, wanted, place, context)) ?? [];
  });
  return { table, values };
}

function wantedValue(
  field: TargetField,
  written: PatternFile[string],
  path: Path,
  context: Context,
): WantedValue | undefined {
  if (written === null || written === '') return { field, value: null };
  if (typeof written !== 'object') {
    const fault = literalFault(String(written), parseFieldType(field.type));
    if (fault) context.complain(path, fault);
    return { field, value: String(written) };
  }

  const [only, second] = Object.entries(written);
  if (!only || second) {
    context.complain(path, 'Name one table, as in { person: { person_source_value: p1 } }.');
    return undefined;
  }
  const idOf = patternOf(only[0], only[1], [...path, only[0]], context);
  const key = idOf && idFieldOf(idOf.table, context.model);
  if (idOf && !key) context.complain(path, `${idOf.table.name} has no id to look up.`);
  return idOf && key && { field, idOf, key };
}
