import type { CaseAsWritten, PatternFile } from '../../spec/cases/case-schema.ts';
import { matchingRows } from '../../spec/cases/match-rows.ts';
import {
  type Defaults,
  meeting,
  type StarterRows,
  starterRows,
  withValues,
} from '../../spec/cases/starter-rows.ts';
import type { Cell, Row } from '../../spec/cases/test-case.ts';
import {
  type Filter,
  filtersOf,
  landingsOf,
  originOf,
  ownersBehind,
  type TestedSpec,
} from '../../spec/cases/tested-spec.ts';
import { isLiteralOf } from '../../spec/expression/literal.ts';
import { fieldNamesOf } from '../../spec/expression/typed.ts';
import type { Fill, ResolvedMapping } from '../../spec/mapping/resolve/resolved-mapping.ts';
import { findByName } from '../../spec/names/find-by-name.ts';
import { parseFieldType } from '../../spec/target/field-type.ts';
import type { TargetField, TargetTable } from '../../spec/target/target-model.ts';
import { hasSpecialMembers } from '../../spec/warehouse/special-members.ts';
import { rejectedRows } from '../ledger-entry.ts';
import { dropsRow, entryOf } from './coverage.ts';
import type { CaseLoad } from './load-cases.ts';
import { lostRows } from './lost-rows.ts';

/** A case before it has been tried. */
export interface Draft {
  readonly given: StarterRows;
  finish(load: CaseLoad, loadOf: (draft: Draft) => CaseLoad): CaseAsWritten[];
}

interface Subject {
  readonly tested: TestedSpec;
  readonly resolved: ResolvedMapping;
  readonly defaults: Defaults;
  readonly rows: StarterRows;
}

const SPECIAL_MEMBERS = 2;
const UNLISTED = 'something else';
const THEN_REMOVE = 'Then remove this line.';

/**
 * What the spec states outright, a case expects: a constant, a copy, an entry, a filter. What it
 * works out or looks up, only a person can judge. Such a case is pending, as is one that the
 * made-up rows do not reach.
 */
export function draftCases(tested: TestedSpec, defaults: Defaults): Draft[] {
  const seen = new Set<string>();
  return tested.mappings.flatMap((resolved) => {
    const subject = { tested, resolved, defaults, rows: starterRows(resolved, tested, defaults) };
    const whole = mappingDraft(subject);
    const filters = filtersOf(tested, resolved).filter(
      ({ owner, text }) => !seen.has(`${owner} ${text}`) && seen.add(`${owner} ${text}`),
    );
    return [
      whole,
      ...resolved.fills.flatMap((fill) => entryDrafts(subject, fill)),
      ...filters.map((filter) => filterDraft(subject, filter, whole)),
    ];
  });
}

/** For the stem table, only the load shows which table that is. */
function filledTable({ tested, resolved }: Subject, load: CaseLoad): TargetTable | undefined {
  const [filled] = entryOf(load, resolved.mapping.id)?.tables ?? [];
  return filled && findByName(tested.model.tables, filled.table);
}

function unreached(
  { tested, resolved }: Subject,
  name: string,
  given: StarterRows,
  load: CaseLoad,
): CaseAsWritten {
  const own = lostRows(load, new Set([resolved.mapping.id]));
  const [lost = ''] = [...own, ...lostRows(load, ownersBehind(tested, [resolved]))];
  const pending = `Give rows that get this far${lost && ` (${lost})`}, and what to expect. ${THEN_REMOVE}`;
  return { name, pending, given };
}

function rowWith(
  table: TargetTable,
  values: ReadonlyMap<TargetField, Cell>,
  { loaded }: CaseLoad,
): Row | undefined {
  const wanted = [...values].map(([field, value]) => ({ field, value }));
  return matchingRows({ table, values: wanted }, loaded).find((row) => !isSpecial(row, table));
}

/** Every load has these, so they show nothing about a mapping. */
function isSpecial(row: Row, table: TargetTable): boolean {
  if (table.kind === 'bridge') {
    return table.fields.some(({ name, references }) => references && Number(row[name]) < 0);
  }
  const id = hasSpecialMembers(table) && table.fields.find(({ primaryKey }) => primaryKey);
  return !!id && Number(row[id.name]) < 0;
}

/** The natural key of the member with this id, where it has one. */
function memberKey(table: TargetTable, id: Cell, load: CaseLoad): PatternFile | undefined {
  const key = table.fields.filter(({ role }) => role === 'natural key');
  const idField = table.fields.find(({ primaryKey }) => primaryKey);
  const row = idField && key.length > 0 && rowWith(table, new Map([[idField, id]]), load);
  return row ? patternOf(new Map(key.map((field) => [field, row[field.name] ?? null]))) : undefined;
}

function patternOf(values: ReadonlyMap<TargetField, Cell>): PatternFile {
  return Object.fromEntries([...values].map(([{ name }, value]) => [name, value]));
}

function mappingDraft(subject: Subject): Draft {
  const { tested, resolved, rows: given } = subject;
  const name = resolved.mapping.id;
  const finish = (load: CaseLoad): CaseAsWritten[] => {
    const table = filledTable(subject, load);
    if (!table) return [unreached(subject, name, given, load)];
    const stated = new Map<TargetField, Cell>();
    const others: [Fill, TargetField][] = [];
    for (const fill of resolved.fills) {
      const value = statedValue(subject, fill);
      for (const field of landingsOf(tested, resolved, fill, table)) {
        const fits = value === null || (value && isLiteralOf(value, parseFieldType(field.type)));
        if (fits) stated.set(field, value);
        else if (fill.kind !== 'values') others.push([fill, field]);
      }
    }
    const row = rowWith(table, stated, load);
    if (!row) return [unreached(subject, name, given, load)];

    const expected = patternOf(stated);
    const worked = new Map<TargetField, Cell>();
    for (const [fill, field] of others) {
      const value = row[field.name] ?? null;
      const parent = fill.kind === 'reference' ? fill.table : undefined;
      const found = parent && (hasSpecialMembers(parent) ? memberKey(parent, value, load) : {});
      if (field.role === 'natural key') expected[field.name] = value;
      else if (!parent || !found) worked.set(field, value);
      else if (value !== null) expected[field.name] = { [parent.name]: found };
    }
    const pending = `The load gave these values. Correct any that is wrong. ${THEN_REMOVE}`;
    const toJudge = { name: `${name}: worked-out fields`, pending, given };
    return [
      { name, given, expect: { [table.name]: expected } },
      ...(worked.size > 0 ? [{ ...toJudge, expect: { [table.name]: patternOf(worked) } }] : []),
    ];
  };
  return { given, finish };
}

/** The value of a constant or of a plain copy. */
function statedValue({ resolved, rows, defaults }: Subject, fill: Fill): Cell | undefined {
  if (fill.kind !== 'value') return undefined;
  let { value } = fill;
  while (value.kind === 'convert') value = value.value;
  if (value.kind === 'literal') return value.value;
  const origin = value.kind === 'field' && originOf(resolved.input?.table, value.name);
  if (!origin || !Object.hasOwn(rows, origin.table)) return undefined;
  return { ...defaults.get(origin.table)?.values, ...rows[origin.table] }[origin.field];
}

function entryDrafts(subject: Subject, fill: Fill): Draft[] {
  if (fill.kind !== 'values') return [];
  const { tested, resolved, rows } = subject;
  const [field = ''] = fieldNamesOf(fill.input);
  const rest = fill.otherwise === undefined ? [] : [{ from: UNLISTED, to: fill.otherwise }];
  return [...fill.entries, ...rest].map(({ from, to }) => {
    const given = withValues(rows, resolved.input?.table, [{ field, value: from }]) ?? rows;
    const name = `${resolved.mapping.id}: ${fill.field.name} for "${from}"`;
    const finish = (load: CaseLoad): CaseAsWritten[] => {
      const table = filledTable(subject, load);
      const fields = table ? landingsOf(tested, resolved, fill, table) : [];
      if (!table || fields.length === 0) return [unreached(subject, name, given, load)];
      const values = new Map(fields.map((landing) => [landing, to]));
      const isReached = given !== rows && rowWith(table, values, load);
      const pending = isReached ? undefined : `Give a row that has this value. ${THEN_REMOVE}`;
      return [{ name, pending, given, expect: { [table.name]: patternOf(values) } }];
    };
    return { given, finish };
  });
}

function filterDraft(subject: Subject, filter: Filter, whole: Draft): Draft {
  const { resolved, rows, defaults } = subject;
  const given = meeting(rows, filter, false, defaults) ?? rows;
  const name = `${filter.owner}: the filter ${filter.text}`;
  return {
    given,
    finish(load, loadOf): CaseAsWritten[] {
      // Unless the row loads without the change, its absence proves nothing.
      const table = filledTable(subject, loadOf(whole));
      if (!table) return [unreached(subject, name, given, loadOf(whole))];
      const isDropped = dropsRow(resolved, filter, load) && !rowWith(table, new Map(), load);
      const pending = isDropped ? undefined : `Give a row that the filter drops. ${THEN_REMOVE}`;
      // Without its filter, the row might be rejected, which would leave the table as empty.
      const expectRejected = isDropped && rejectedRows(load.ledger) === 0 ? 0 : undefined;
      const absence = hasSpecialMembers(table)
        ? { expectCount: { [table.name]: SPECIAL_MEMBERS } }
        : { expectNo: { [table.name]: {} } };
      return [{ name, pending, given, ...absence, expectRejected }];
    },
  };
}
