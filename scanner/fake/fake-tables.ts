import memoize from 'memoize';
import type { DisclosedReport } from '../../spec/disclosure/disclosed-report.ts';
import { nameWords } from '../../spec/profile/name-words.ts';
import { parseFieldType } from '../../spec/target/field-type.ts';
import {
  type Column,
  choosing,
  type FakeOptions,
  type FakeTable,
  type Model,
  withGaps,
} from './column.ts';
import { knownKeys, type ParentRow, parentRows } from './parent-rows.ts';
import { type Link, modelOf, type PlannedField, type PlannedTable, planTables } from './plan.ts';
import { dateFieldOf, timeline } from './timeline.ts';
import type { Moments } from './values/date-column.ts';
import { DAY, datePrinter } from './values/date-spelling.ts';
import { keyColumn } from './values/key-column.ts';
import { listedValues } from './values/listed.ts';
import { isNumeric, numberColumn } from './values/number-column.ts';
import { asText, textColumn } from './values/text-column.ts';

const BIRTH_YEAR = /^(?:\w+ )?(?:yob|year (?:of )?birth|birth ?(?:year|yr)|dob ?yr)$/;

/** The tables of a report as functions from a row's number to its cells. Nothing is made yet. */
export function fakeTables(report: DisclosedReport, options: FakeOptions): FakeTable[] {
  return planTables(report, options)
    .filter(({ isImplied, fields }) => !isImplied && fields.length > 0)
    .map(({ name, rows, fields }) => ({
      name,
      rows,
      columns: fields.map((field) => ({
        // A key that others refer to has no gaps, or they would not find it.
        ...(field.children.length > 0
          ? filledColumn(field)
          : withGaps(filledColumn(field), model(field))),
        name: field.field.name,
      })),
    }));
}

/** What follows from a part of the plan is worked out once, and goes when the plan does. */
function once<Part extends object, Value>(make: (part: Part) => Value): (part: Part) => Value {
  return memoize(make, { cache: new WeakMap() });
}

const parentRowOf = once((link: Link) => parentRows(link));
const model = once(modelOf);
const dateFields = once(({ fields }: PlannedTable) =>
  fields.flatMap(
    (field) => (field.link || field.isUnique ? undefined : dateFieldOf(model(field))) ?? [],
  ),
);
const dateColumns = once((table: PlannedTable) =>
  timeline(dateFields(table), birthOf(table, []), personOf(table)),
);

/** A flat table repeats its person's birth date in every row. */
function personOf({ links }: PlannedTable): ParentRow {
  const person = links.find(({ parent }) => parent.isImplied);
  return person ? parentRowOf(person) : (row) => row;
}

const ownBirth = once((table: PlannedTable): Moments | undefined => {
  const person = personOf(table);
  const births = dateFields(table).filter(({ role }) => role === 'birth');
  const years = table.fields.filter(
    ({ field, link }) => !link && isNumeric(field) && BIRTH_YEAR.test(nameWords(field.name)),
  );
  return latest([
    ...births.map(
      ({ dates }) =>
        (row: number) =>
          dates.moments(person(row)),
    ),
    ...years.map((field): Moments => {
      const { cell } = filledColumn(field);
      return (row) => Date.UTC(Math.min(Number(cell(row)) || 0, 2090), 11, 31) / 1000;
    }),
  ]);
});

/** The birth of whom a row is about, in its own table or in the nearest parent that has one. */
function birthOf(table: PlannedTable, seen: PlannedTable[]): Moments | undefined {
  seen.push(table);
  const through = (link: Link, birth: Moments | undefined): Moments[] => {
    const parentRow = parentRowOf(link);
    return birth ? [(row) => birth(parentRow(row))] : [];
  };
  const near =
    ownBirth(table) ?? latest(table.links.flatMap((it) => through(it, ownBirth(it.parent))));
  if (near) return near;
  return latest(
    table.links.flatMap((it) =>
      seen.includes(it.parent) ? [] : through(it, birthOf(it.parent, seen)),
    ),
  );
}

const filledColumn = once((field: PlannedField): Column => {
  const { link } = field;
  const key = link?.keys[link.fields.indexOf(field)];
  if (link && key) {
    const column = filledColumn(key);
    const choice = { count: link.parent.rows, text: column.cell, at: parentRowOf(link) };
    return { ...column, ...choosing(choice) };
  }
  if (field.isUnique) return uniqueColumn(field);
  const own = model(field);
  const isDate = dateFields(field.owner).some((it) => it.model === own);
  return (isDate && dateColumns(field.owner).get(own)) || plainColumn(own);
});

function uniqueColumn(field: PlannedField): Column {
  const dates = dateFieldOf(model(field))?.dates;
  if (!dates) return keyColumn(model(field), knownKeys(field));
  const first = dates.moments(0);
  return dates.column((row) => first + row * (dates.hasTime ? 60 : DAY));
}

function plainColumn(model: Model): Column {
  if (isNumeric(model.field)) return numberColumn(model);
  const { kind } = parseFieldType(model.field.type);
  if (listedValues(model.field).length > 0) return textColumn(model);
  const chance = model.chances('value');
  if (kind === 'boolean') return asText(['0'], { cell: (row) => (chance(row) < 0.5 ? '0' : '1') });
  if (kind !== 'time') return textColumn(model);
  const print = datePrinter('YYYY-MM-DD HH:MI:SS');
  return asText(['00:00:00'], { cell: (row) => print(chance(row) * DAY).slice(-8) });
}

function latest([first, ...others]: readonly Moments[]): Moments | undefined {
  const rest = others.length > 0 ? latest(others) : undefined;
  return first && rest ? (row) => Math.max(first(row), rest(row)) : first;
}
