import { uniqBy } from 'es-toolkit/array';
import { isSameValue } from '../../spec/cases/match-rows.ts';
import type { Cell, Tables, TestRun, WantedValue } from '../../spec/cases/test-case.ts';
import {
  type Filter,
  filtersOf,
  landingsOf,
  mappingsFilling,
  originsOf,
  pipelinesOf,
  type TestedSpec,
} from '../../spec/cases/tested-spec.ts';
import type { Fill, ResolvedMapping } from '../../spec/mapping/resolve/resolved-mapping.ts';
import type { TargetTable } from '../../spec/target/target-model.ts';
import type { LedgerEntry } from '../ledger-entry.ts';
import type { CaseLoad } from './load-cases.ts';

const MOST_ENTRIES_NAMED = 5;

export interface CaseRun extends CaseLoad {
  readonly testCase: TestRun;
  /** The given rows with their defaults. */
  readonly source: Tables;
}

export interface Coverage {
  readonly mappings: Share;
  /** Fields' rules, entries of value maps, and filters. */
  readonly rules: Share;
  readonly gaps: readonly Gap[];
}

interface Share {
  readonly covered: number;
  readonly total: number;
}

interface Gap {
  readonly mapping: string;
  /** Undefined where no case covers the mapping at all. */
  readonly rules?: readonly string[];
}

interface Rule {
  readonly name: string;
  readonly isCovered: boolean;
}

/** A rule is covered by a case that takes a row through it, and expects something of the result. */
export function coverageOf(tested: TestedSpec, runs: readonly CaseRun[]): Coverage {
  const all = tested.mappings.flatMap((resolved) =>
    filtersOf(tested, resolved).map((filter) => ({ resolved, filter })),
  );
  // Mappings that read one relation share its filters.
  const filters = uniqBy(all, ({ filter }) => `${filter.owner} ${filter.text}`);

  const judged = tested.mappings.map((resolved) => {
    const own = runs.filter((run) => expectationsOn(resolved, run).length > 0);
    const rules = [
      ...resolved.fills.flatMap((fill) => fillRules(tested, resolved, fill, own)),
      ...filters.flatMap((it) => (it.resolved === resolved ? filterRule(tested, it, runs) : [])),
    ];
    return { mapping: resolved.mapping.id, isCovered: own.length > 0, rules };
  });

  const gaps = judged.flatMap(({ mapping, isCovered, rules }): Gap[] => {
    const left = rules.filter((rule) => !rule.isCovered).map(({ name }) => name);
    if (!isCovered) return [{ mapping }];
    return left.length > 0 ? [{ mapping, rules: [...new Set(left)] }] : [];
  });
  return { mappings: shareOf(judged), rules: shareOf(judged.flatMap(({ rules }) => rules)), gaps };
}

function shareOf(items: readonly { readonly isCovered: boolean }[]): Share {
  return { covered: items.filter(({ isCovered }) => isCovered).length, total: items.length };
}

export function entryOf({ ledger }: CaseLoad, owner: string): LedgerEntry | undefined {
  return ledger.find(({ mapping }) => mapping === owner);
}

/** Those that ask for a row in a table which the mapping filled. */
function expectationsOn({ mapping }: ResolvedMapping, run: CaseRun): TestRun['expectations'] {
  const filled = entryOf(run, mapping.id)?.tables ?? [];
  return run.testCase.expectations.filter(
    ({ table, count }) => count !== 0 && filled.some((each) => each.table === table.name),
  );
}

function fillRules(
  tested: TestedSpec,
  resolved: ResolvedMapping,
  fill: Fill,
  runs: readonly CaseRun[],
): Rule[] {
  const wantedIn = (run: CaseRun): WantedValue[] =>
    expectationsOn(resolved, run).flatMap(({ table, values }) => {
      const fields = landingsOf(tested, resolved, fill, table);
      return values.filter(({ field }) => fields.includes(field));
    });
  const { name } = fill.field;
  if (fill.kind !== 'values') {
    return [{ name, isCovered: runs.some((run) => wantedIn(run).length > 0) }];
  }

  // Several entries can give one result, so the case must also have the entry's own value.
  const [origin] = originsOf(resolved.input?.table, fill.input);
  const inputsIn = ({ source }: CaseRun): string[] =>
    (source.get(origin?.table ?? '') ?? []).map((row) => plain(row[origin?.field ?? '']));
  const covers = (result: Cell, isInput: (value: string) => boolean): boolean =>
    runs.some(
      (run) =>
        wantedIn(run).some((it) => 'value' in it && isSameValue(it.value, result, it.field)) &&
        (!isPassedOn(fill) || inputsIn(run).length === 0 || inputsIn(run).some(isInput)),
    );
  const listed = fill.entries.map(({ from }) => plain(from));
  const entries = fill.entries.map(({ from, to }) => ({
    name: `${name} for "${from}"`,
    isCovered: covers(to, (value) => value === plain(from)),
  }));
  const left = entries.filter(({ isCovered }) => !isCovered).length;
  const summary = `${name} for ${left} of its ${entries.length} entries`;
  const named =
    left > MOST_ENTRIES_NAMED ? entries.map((it) => ({ ...it, name: summary })) : entries;
  if (fill.otherwise === undefined) return named;
  const isCovered = covers(fill.otherwise, (value) => !listed.includes(value));
  return [...named, { name: `${name} for any other value`, isCovered }];
}

/** Whether the value map looks up a field as it is, but for spaces and letter case. */
function isPassedOn({ input }: Fill & { kind: 'values' }): boolean {
  let value = input;
  while (
    value.kind === 'call' &&
    ['trim', 'upper', 'lower'].includes(value.name) &&
    value.args[0]
  ) {
    value = value.args[0];
  }
  return value.kind === 'field';
}

function plain(value: Cell | undefined): string {
  return (value ?? '').trim().toLowerCase();
}

/** Counting the rows of a table that the filter does not guard shows nothing about it. */
function filterRule(
  tested: TestedSpec,
  { resolved, filter }: { resolved: ResolvedMapping; filter: Filter },
  runs: readonly CaseRun[],
): Rule {
  const isGuarded = ({ name }: TargetTable): boolean =>
    mappingsFilling(tested, name).some((it) =>
      pipelinesOf(it).some(([owner]) => owner === filter.owner),
    );
  const isCovered = runs.some(
    (run) =>
      dropsRow(resolved, filter, run) &&
      run.testCase.expectations.some(({ count, table }) => count !== undefined && isGuarded(table)),
  );
  return { name: `the filter ${filter.text}`, isCovered };
}

export function dropsRow(resolved: ResolvedMapping, filter: Filter, load: CaseLoad): boolean {
  const reasons = (entryOf(load, filter.owner)?.filters ?? []).map(({ reason }) => reason);
  if (filter.reason !== undefined) return reasons.includes(filter.reason);
  const steps = pipelinesOf(resolved).flatMap(([, pipeline]) => pipeline.steps);
  return reasons.some((reason) => !steps.some((it) => 'reason' in it && it.reason === reason));
}
