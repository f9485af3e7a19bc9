import type { DisclosedReport } from '../../spec/disclosure/disclosed-report.ts';
import { DESCRIPTION } from '../../spec/disclosure/identifiers/vocabulary.ts';
import { groupBy } from '../../spec/group-by.ts';
import type { FieldProfile, Relationship, TableProfile } from '../../spec/profile/scan-report.ts';
import { canBeKey, filledDistinct, uniquenessOf } from '../../spec/relationships/key-facts.ts';
import { keyName } from '../../spec/relationships/key-names.ts';
import { relationshipsOf } from '../../spec/relationships/of-report.ts';
import { chancesFrom } from './chance.ts';
import type { FakeOptions, Model } from './column.ts';
import { datePatternOf } from './values/date-pattern.ts';
import { isNumeric } from './values/number-column.ts';
import { identifierKind } from './values/shapes.ts';

const MOST_ROWS_UNASKED = 10_000;
/** In fewer rows, values are unique by chance. */
const FEWEST_TO_BE_UNIQUE = 2;
const IS_DESCRIPTION = new RegExp(`${DESCRIPTION}\\d*$`, 'i');

export interface PlannedTable {
  readonly name: string;
  rows: number;
  readonly fields: readonly PlannedField[];
  readonly links: Link[];
  /** It stands for the people whom several tables number, where no table lists them. */
  readonly isImplied: boolean;
}

export interface PlannedField extends Omit<Model, 'rows'> {
  readonly owner: PlannedTable;
  isUnique: boolean;
  link?: Link;
  /** The fields that refer to this one. */
  readonly children: PlannedField[];
}

/** A foreign key. */
export interface Link {
  readonly fields: readonly [PlannedField, ...PlannedField[]];
  readonly parent: PlannedTable;
  readonly keys: readonly PlannedField[];
}

/** Decides each table's length, which fields are unique, and which refer to which. */
export function planTables(report: DisclosedReport, options: FakeOptions): PlannedTable[] {
  const tables = report.tables.map((table) => planTable(table, options, false));
  const byName = new Map(tables.map((table) => [table.name, table]));
  const relationships = relationshipsOf(report);
  const each = tables.flatMap((table) =>
    (relationships.get(table.name) ?? []).map((it) => ({ table, ...it })),
  );

  for (const { table, fields, parent } of each) {
    const target = parent && byName.get(parent.table);
    if (target) link(fieldsNamed(table, fields), fieldsNamed(target, parent.fields));
  }
  const implied = impliedTables(tables, options);
  for (const { table, fields, parent } of each) {
    if (!parent) makeUnique(fieldsNamed(table, fields));
  }
  for (const { keys } of tables.flatMap(({ links }) => links)) makeUnique(keys);
  fitToParents(tables);
  return [...tables, ...implied];
}

function planTable(table: TableProfile, options: FakeOptions, isImplied: boolean): PlannedTable {
  const rows =
    options.rows ?? Math.min(table.rows ?? table.rowsChecked ?? Infinity, MOST_ROWS_UNASKED);
  const fields: PlannedField[] = [];
  const owner = { name: table.name, rows: Math.floor(rows), fields, links: [], isImplied };
  for (const field of table.fields) {
    const code = fields.at(-1);
    const chances =
      code && describes(field, code.field)
        ? code.chances
        : chancesFrom(options.seed, table.name, field.name);
    const isUnique = looksUnique(table, field);
    fields.push({ table, field, options, chances, owner, isUnique, children: [] });
  }
  return owner;
}

/** A description with the same counts as the code before it is drawn with that code. */
function describes(field: FieldProfile, code: FieldProfile): boolean {
  const countsOf = ({ values }: FieldProfile): string => values.map(({ count }) => count).join();
  return (
    IS_DESCRIPTION.test(field.name) && field.values.length > 0 && countsOf(field) === countsOf(code)
  );
}

function looksUnique(table: TableProfile, field: FieldProfile): boolean {
  const isDistinct =
    (uniquenessOf(table, field) ?? 0) > 0.9999 &&
    (filledDistinct(field) ?? 0) >= FEWEST_TO_BE_UNIQUE;
  if (!isDistinct || !canBeKey(field) || datePatternOf(field)) return false;
  return (
    !isNumeric(field) || keyName(field.name).isMarked || field.disclosure?.decision === 'withheld'
  );
}

/** None if one is missing, as in a report from which a row was deleted. */
function fieldsNamed({ fields }: PlannedTable, names: Relationship['fields']): PlannedField[] {
  const found = names.flatMap((name) => fields.find(({ field }) => field.name === name) ?? []);
  return found.length === names.length ? found : [];
}

/** A field follows one foreign key only, and none that leads back to itself or to no rows. */
function link([first, ...others]: readonly PlannedField[], keys: readonly PlannedField[]): void {
  const parent = keys[0]?.owner;
  if (!first || !parent || parent.rows === 0 || keys.length !== others.length + 1) return;
  const made: Link = { fields: [first, ...others], parent, keys };
  const leadsBack = (key: PlannedField): boolean =>
    made.fields.includes(key) || (key.link?.keys.some(leadsBack) ?? false);
  if (made.fields.some((field) => field.link) || keys.some(leadsBack)) return;
  first.owner.links.push(made);
  for (const [at, field] of made.fields.entries()) {
    field.link = made;
    keys[at]?.children.push(field);
  }
}

/** One unique field makes a key of several unique. The last is mostly a line number. */
function makeUnique(key: readonly PlannedField[]): void {
  if (key.some(({ isUnique }) => isUnique)) return;
  const free = key.findLast(({ link, field }) => !link && !datePatternOf(field));
  const chosen = free ?? key.findLast(({ link }) => !link) ?? key[0];
  if (chosen) chosen.isUnique = true;
}

/** Person numbers of one name come from one pool, so that their tables join all the same. */
function impliedTables(tables: readonly PlannedTable[], options: FakeOptions): PlannedTable[] {
  const numbers = tables
    .flatMap(({ fields }) => fields)
    .filter(
      ({ link, children, field }) =>
        !link && children.length === 0 && keyName(field.name).subject !== '',
    )
    .filter(
      (it) =>
        it.field.disclosure?.decision === 'withheld' && identifierKind(it) === 'person number',
    );
  return groupBy(numbers, ({ field }) => keyName(field.name).whole).map((group) => {
    const needs = group.map(({ isUnique, owner, table, field }) =>
      isUnique ? owner.rows : Math.ceil(owner.rows * Math.min(1, uniquenessOf(table, field) ?? 1)),
    );
    const { table, field } = group.find((it) => it.field.disclosure?.shapes.length) ?? group[0];
    const rows = Math.max(1, ...needs);
    const people = planTable({ ...table, fields: [field] }, { ...options, rows }, true);
    for (const member of group) link([member], people.fields);
    return people;
  });
}

/** A table with one row at most for each row of its parent cannot be the longer. */
function fitToParents(tables: readonly PlannedTable[]): void {
  const oneToOne = tables.flatMap(({ links }) => links).filter(isOneToOne);
  for (let isChanged = true; isChanged; ) {
    isChanged = false;
    for (const { fields, parent } of oneToOne) {
      isChanged ||= fields[0].owner.rows > parent.rows;
      fields[0].owner.rows = Math.min(fields[0].owner.rows, parent.rows);
    }
  }
}

export function isOneToOne({ fields }: Link): boolean {
  return fields.some(({ isUnique }) => isUnique);
}

export function modelOf(field: PlannedField): Model {
  return { ...field, rows: field.owner.rows };
}
