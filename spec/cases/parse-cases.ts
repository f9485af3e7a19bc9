import { isLiteralOf } from '../expression/literal.ts';
import { fieldTypePhrase } from '../expression/value-type.ts';
import { didYouMean } from '../names/did-you-mean.ts';
import { findByName, sameName } from '../names/find-by-name.ts';
import type { Named } from '../names/named.ts';
import { withoutExtension } from '../profile/table-name.ts';
import { parseFieldType } from '../target/field-type.ts';
import { idFieldOf } from '../target/id-field.ts';
import { STEM_TABLE } from '../target/stem-table.ts';
import type { TargetField, TargetModel } from '../target/target-model.ts';
import type { Complain, FileIssue, Path } from '../yaml/file-issues.ts';
import { readYaml } from '../yaml/read-yaml.ts';
import {
  CASE_FILE,
  caseFileSchema,
  type PatternFile,
  type RowFile,
  type RunAsWritten,
} from './case-schema.ts';
import type {
  CaseFile,
  Expectation,
  Pattern,
  Row,
  Tables,
  TestRun,
  WantedValue,
} from './test-case.ts';

const MOST_CASES = 10_000;
const MOST_RUNS = 20;

/** What the cases can name. */
export interface CaseNames {
  readonly source: readonly { readonly name: string; readonly fields: readonly Named[] }[];
  readonly model: TargetModel;
}

interface Context extends CaseNames {
  readonly complain: Complain;
}

/** A misspelt name or a value that its field cannot hold is refused: `expectNo` would pass it. */
export function parseCases(yaml: string, fileName: string, names: CaseNames): CaseFile {
  const { content, lineOf, refuse } = readYaml(yaml, fileName, caseFileSchema, CASE_FILE);
  const issues: FileIssue[] = [];
  const context: Context = {
    ...names,
    complain: (path, message) => issues.push({ path, message }),
  };
  if (content.cases.length > MOST_CASES) {
    throw refuse([{ path: ['cases'], message: 'A file has up to 10,000 cases. Split it.' }]);
  }

  const defaults = givenTables(content.defaults ?? {}, ['defaults'], context);
  const cases = content.cases.map((written, index) => {
    const path = ['cases', index];
    const before = issues.length;
    const first = runOf(written, new Map(), path, context);
    const later: TestRun[] = [];
    for (const [at, run] of (written.later ?? []).entries()) {
      later.push(runOf(run, (later.at(-1) ?? first).given, [...path, 'later', at], context));
    }
    const waitsFor = String(written.pending ?? false);
    const pending = /^(false|no)$/i.test(waitsFor) ? undefined : waitsFor;
    const { expectations, rejected } = later.at(-1) ?? first;
    const isIdle = expectations.length === 0 && rejected === undefined && pending === undefined;
    if (isIdle && issues.length === before) {
      const subject = later.length > 0 ? 'Its last run' : 'It';
      context.complain(
        path,
        `${subject} expects nothing. Add "expect", "expectNo" or "expectCount".`,
      );
    }
    if (later.length >= MOST_RUNS) {
      context.complain([...path, 'later'], `A case has up to ${MOST_RUNS} runs. Split it.`);
    }
    return { name: String(written.name), line: lineOf(path), pending, ...first, later };
  });
  if (issues.length > 0) throw refuse(issues);

  const parameters = Object.entries(content.parameters ?? {});
  return {
    vocabulary: content.vocabulary,
    defaults: new Map([...defaults].map(([table, [row = {}]]) => [table, row])),
    parameters: Object.fromEntries(parameters.map(([name, value]) => [name, String(value)])),
    cases,
  };
}

/** A table that the run gives has just those rows. The others are as they were before. */
function runOf(written: RunAsWritten, before: Tables, path: Path, context: Context): TestRun {
  const { given = {}, expectRejected } = written;
  return {
    expectations: expectationsOf(written, path, context),
    rejected:
      expectRejected === undefined
        ? undefined
        : countOf(expectRejected, [...path, 'expectRejected'], context),
    given: new Map([...before, ...givenTables(given, [...path, 'given'], context)]),
  };
}

/** Each item with its table's name and its path, whether or not it is written in a list. */
function itemsOf<Item>(
  byTable: Readonly<Record<string, Item | Item[]>> | undefined,
  path: Path,
): { table: string; item: Item; path: Path }[] {
  return Object.entries(byTable ?? {}).flatMap(([table, items]) =>
    Array.isArray(items)
      ? items.map((item, index) => ({ table, item, path: [...path, table, index] }))
      : [{ table, item: items, path: [...path, table] }],
  );
}

function lookUp<Item extends Named>(
  items: readonly Item[],
  name: string,
  owner: string,
  path: Path,
  { complain }: Context,
): Item | undefined {
  const found = findByName(items, name);
  if (!found) complain(path, `${owner} "${name}".${didYouMean(name, items)}`);
  return found;
}

function givenTables(
  written: Readonly<Record<string, RowFile | RowFile[]>>,
  base: Path,
  context: Context,
): Map<string, Row[]> {
  const tables = new Map<string, Row[]>();
  const tableNamed = (name: string, path: Path): CaseNames['source'][number] | undefined =>
    findByName(context.source, name) ??
    context.source.find((each) => sameName(withoutExtension(each.name), name)) ??
    lookUp(context.source, name, 'The source has no table', path, context);
  for (const [name, rows] of Object.entries(written)) {
    const emptied = Array.isArray(rows) && rows.length === 0 && tableNamed(name, [...base, name]);
    if (emptied) tables.set(emptied.name, []);
  }
  for (const { table: name, item, path } of itemsOf(written, base)) {
    const table = tableNamed(name, path);
    if (!table) continue;
    const cells = Object.entries(item).flatMap(([key, value]) => {
      const field = lookUp(
        table.fields,
        key,
        `${table.name} has no field`,
        [...path, key],
        context,
      );
      return field ? [[field.name, value === null ? null : String(value)]] : [];
    });
    tables.set(table.name, [...(tables.get(table.name) ?? []), Object.fromEntries(cells)]);
  }
  return tables;
}

function expectationsOf(written: RunAsWritten, base: Path, context: Context): Expectation[] {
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

function countOf(written: unknown, path: Path, { complain }: Context): number {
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
    const type = parseFieldType(field.type);
    const remedy = type.kind.startsWith('date') ? ' Write it as 2020-12-31.' : '';
    if (!isLiteralOf(String(written), type)) {
      context.complain(path, `"${written}" is not ${fieldTypePhrase(type)}.${remedy}`);
    }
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
