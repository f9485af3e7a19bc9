import { testDefaults } from '../disclosure/commonest-value.ts';
import type { DisclosedReport } from '../disclosure/disclosed-report.ts';
import type { SourceField, SourcePlace } from '../mapping/spec.ts';
import { findByName } from '../names/find-by-name.ts';
import { namesOf } from '../names/named.ts';
import { parseFieldType } from '../target/field-type.ts';
import { firstEntriesIn, USES, type Use, usesIn } from './field-uses.ts';
import { type Link, linksOf } from './links.ts';
import type { Cell, Row, Tables } from './test-case.ts';
import type { TestedSpec } from './tested-spec.ts';

export interface CaseTable {
  readonly name: string;
  readonly fields: readonly (Pick<SourceField, 'name'> & Partial<SourceField>)[];
}

export interface TableDefaults {
  readonly values: Row;
  /** Natural keys. They count the table's rows from 1. */
  readonly numbered: readonly string[];
  /** Fields of references and joins, with the fields that they must equal to find a row. */
  readonly linked: ReadonlyMap<string, readonly SourcePlace[]>;
}

/** The key of a table's first row, unless the case gives it another. */
const FIRST = '1';

/**
 * What a field holds in a row that does not give it: its most frequent disclosed value, and else a
 * made-up one that loads.
 */
export function defaultRows(
  tables: readonly CaseTable[],
  tested: TestedSpec,
  report: DisclosedReport | undefined,
): Map<string, TableDefaults> {
  const facts: SpecFacts = {
    uses: tested.mappings.flatMap(usesIn),
    links: linksOf(tested),
    entries: tested.mappings.flatMap(firstEntriesIn),
  };
  return new Map(tables.map((table) => [table.name, tableDefaults(table, facts, report)]));
}

interface SpecFacts {
  readonly uses: readonly (SourcePlace & { use: Use })[];
  readonly links: readonly Link[];
  readonly entries: readonly (SourcePlace & { value: string })[];
}

function tableDefaults(
  table: CaseTable,
  { uses, links, entries }: SpecFacts,
  report: DisclosedReport | undefined,
): TableDefaults {
  const isField = (place: SourcePlace, name: string): boolean =>
    place.table === table.name && place.field === name;
  const mainUse = (name: string): Use | undefined => {
    const own = uses.filter((each) => isField(each, name));
    return USES.find((use) => own.some((each) => each.use === use));
  };
  const disclosed = testDefaults(table, report);
  const profiles = findByName(report?.tables ?? [], table.name)?.fields ?? [];

  const defaultOf = ({ name, type = '' }: CaseTable['fields'][number]): Cell => {
    const use = mainUse(name);
    const isDate = parseFieldType(type).kind.startsWith('date');
    if (use === 'optional link') return null;
    if (!isDate && (use === 'key' || use === 'link')) return FIRST;
    const known = disclosed.get(name) ?? null;
    const isMostlyEmpty = (findByName(profiles, name)?.fractionEmpty ?? 0) > 0.5;
    if (known !== null || isMostlyEmpty) return known;
    const entry = entries.find((each) => isField(each, name));
    return entry?.value ?? madeUp(name, isDate ? 'date' : use);
  };
  const values = Object.fromEntries(table.fields.map((field) => [field.name, defaultOf(field)]));

  const usedAs = (use: Use): string[] =>
    namesOf(table.fields).filter((name) => mainUse(name) === use && values[name] === FIRST);
  const targetsOf = (name: string): SourcePlace[] =>
    links.filter(({ from }) => isField(from, name)).map(({ to }) => to);
  const linked = new Map(usedAs('link').map((name) => [name, targetsOf(name)]));
  return { values, numbered: usedAs('key'), linked };
}

/** A case's rows with all their fields. `written` has the file's own defaults. */
export function withDefaults(
  given: Tables,
  defaults: ReadonlyMap<string, TableDefaults>,
  written?: ReadonlyMap<string, Row>,
): Tables {
  const stated = new Map(
    [...given].map(([table, rows]) => {
      const own = rows.map((row) => ({ ...written?.get(table), ...row }));
      return [table, (defaults.get(table)?.numbered ?? []).reduce(withNumbers, own)];
    }),
  );
  const firstValue = ({ table, field }: SourcePlace): string[] => {
    const value = stated.get(table)?.[0]?.[field];
    return value ? [value] : [];
  };
  return new Map(
    [...stated].map(([table, rows]) => {
      const { values, linked = [] } = defaults.get(table) ?? {};
      const links = [...linked].map(([name, to]) => [name, to.flatMap(firstValue)[0] ?? FIRST]);
      return [table, rows.map((row) => ({ ...values, ...Object.fromEntries(links), ...row }))];
    }),
  );
}

/** A row gets the number of its place or, if another row has that, the next free one. */
function withNumbers(rows: Row[], key: string): Row[] {
  const taken = new Set(rows.map((row) => row[key]));
  return rows.map((row, index) => {
    if (Object.hasOwn(row, key)) return row;
    let number = index + 1;
    while (taken.has(String(number))) number++;
    taken.add(String(number));
    return { ...row, [key]: String(number) };
  });
}

function madeUp(name: string, use: Use | undefined): Cell {
  if (use === 'time') return '12:00:00';
  if (use !== 'date') return FIRST;
  if (/death|died|deceased|^dod$/i.test(name)) return null;
  return /birth|born|^dob$/i.test(name) ? '1980-01-01' : '2020-01-01';
}
