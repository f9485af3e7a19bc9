import { testDefaults } from '../disclosure/commonest-value.ts';
import type { DisclosedReport } from '../disclosure/disclosed-report.ts';
import { spelledLike } from '../expression/convert.ts';
import { nodesOf } from '../expression/typed.ts';
import { expressionsOf, type ResolvedMapping } from '../mapping/resolve/resolved-mapping.ts';
import type { SourceField, SourcePlace } from '../mapping/spec.ts';
import { findByName } from '../names/find-by-name.ts';
import { parseFieldType } from '../target/field-type.ts';
import type { FieldRole } from '../target/target-model.ts';
import { isOfKind } from '../warehouse/model-settings.ts';
import { linksOf } from './links.ts';
import type { Cell, Row, Tables } from './test-case.ts';
import { isNeeded, originOf, originsOf, pipelinesOf, type TestedSpec } from './tested-spec.ts';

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

/** How the spec uses a source field. An earlier one wins over a later one. */
const USES = ['key', 'link', 'optional link', 'date', 'time'] as const;
type Use = (typeof USES)[number];

const FOUND_BY_VALUE = ['calendar', 'band', 'minidimension'] as const;

/** A band that holds the made-up value of any field. */
const BAND_LIMITS: Partial<Record<FieldRole, string>> = { low: '0', high: '1000' };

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
  const uses = tested.mappings.flatMap(usesIn);
  const links = linksOf(tested);
  const entries = tested.mappings.flatMap(firstEntriesIn);
  return new Map(
    tables.map((table) => {
      const isHere = (name: string) => (place: SourcePlace) =>
        place.table === table.name && place.field === name;
      const mainUse = (name: string): Use | undefined => {
        const own = uses.filter(isHere(name));
        return USES.find((use) => own.some((each) => each.use === use));
      };
      const disclosed = testDefaults(table, report);
      const profiles = findByName(report?.tables ?? [], table.name)?.fields ?? [];
      const defaultOf = (field: CaseTable['fields'][number]): Cell => {
        const use = mainUse(field.name);
        const isMostlyEmpty = (findByName(profiles, field.name)?.fractionEmpty ?? 0) > 0.5;
        const isDate = parseFieldType(field.type ?? '').kind.startsWith('date');
        if (use === 'optional link') return null;
        if (!isDate && (use === 'key' || use === 'link')) return FIRST;
        const known = disclosed.get(field.name) ?? null;
        if (known !== null || isMostlyEmpty) return known;
        return entries.find(isHere(field.name))?.value ?? madeUp(field.name, isDate ? 'date' : use);
      };
      const names = table.fields.map(({ name }) => name);
      const values = Object.fromEntries(table.fields.map((it) => [it.name, defaultOf(it)]));
      const usedAs = (use: Use): string[] =>
        names.filter((name) => mainUse(name) === use && values[name] === FIRST);
      const linked = usedAs('link').map((name): [string, SourcePlace[]] => [
        name,
        links.filter(({ from }) => isHere(name)(from)).map(({ to }) => to),
      ]);
      return [table.name, { values, numbered: usedAs('key'), linked: new Map(linked) }];
    }),
  );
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

function usesIn(resolved: ResolvedMapping): (SourcePlace & { use: Use })[] {
  const table = resolved.input?.table;
  const as = (use: Use) => (place: SourcePlace) => ({ ...place, use });
  const keys = resolved.key.flatMap((part) => originsOf(table, part));
  const references = resolved.fills.flatMap((fill) => {
    // These are found by a value, and not by the key of a row.
    if (fill.kind !== 'reference' || isOfKind(fill.table, FOUND_BY_VALUE)) return [];
    const use = isNeeded(fill) ? 'link' : 'optional link';
    return fill.key.flatMap((part) => originsOf(table, part)).map(as(use));
  });
  const steps = pipelinesOf(resolved).flatMap(([, pipeline]) => pipeline.steps);
  const joined = steps.flatMap((step) => {
    if (step.kind === 'merge') {
      return step.member.flatMap((part) => originsOf(step.before, part)).map(as('key'));
    }
    const terms = step.kind === 'join' ? step.terms.filter(({ reads }) => reads === 'both') : [];
    return terms.flatMap(({ condition }) => originsOf(step.after, condition)).map(as('link'));
  });
  const readAs = expressionsOf(resolved)
    .flatMap(nodesOf)
    .flatMap((node) => {
      const field = node.kind === 'convert' ? spelledLike(node.value) : undefined;
      const place = field && originOf(table, field.name);
      if (!place) return [];
      if (node.type.startsWith('date')) return [as('date')(place)];
      return node.type === 'time' ? [as('time')(place)] : [];
    });
  return [...(keys.length === 1 ? keys.map(as('key')) : []), ...references, ...joined, ...readAs];
}

/** A value that a value map knows, or a band's limit, so that it does not reject the row. */
function firstEntriesIn({ fills, input }: ResolvedMapping): (SourcePlace & { value: string })[] {
  return fills.flatMap((fill) => {
    const limit = fill.kind === 'value' && fill.field.role && BAND_LIMITS[fill.field.role];
    if (limit) return originsOf(input?.table, fill.value).map((it) => ({ ...it, value: limit }));
    const value = fill.kind === 'values' && fill.entries.find(({ from }) => from !== '')?.from;
    if (!value) return [];
    const [only, second] = originsOf(input?.table, fill.input);
    return only && !second ? [{ ...only, value }] : [];
  });
}
