import { type FieldType, parseFieldType, TEXT } from '../../../spec/target/field-type.ts';
import type { TargetField, TargetTable } from '../../../spec/target/target-model.ts';
import {
  ID,
  IDENTITY,
  KEY,
  PART,
  pendingColumn,
  SCOPE,
  stageTable,
  TRACE,
  WHICH_ROW,
} from '../staged-rows.ts';
import type { Join, Scalar, Select, Statement, TableName } from '../tree/nodes.ts';
import { unordered } from '../tree/queries.ts';
import { call, collated, column, literal } from '../tree/scalars.ts';
import { declaredUniqueness, grainOf, oneToOneFields } from './declared-uniqueness.ts';
import { ownIdJoin } from './own-references.ts';
import { type Numbering, planNewKeys, planNumbering } from './plan-ids.ts';
import { planReferable } from './plan-referable.ts';
import { type Candidates, type Judged, planRepeats, type Uniqueness } from './plan-repeats.ts';
import type { StagedTable, TableParts } from './staged-table.ts';
import { tableColumns } from './table-columns.ts';
import { presentColumns, sharedConstant, unionRows } from './union-rows.ts';

/** Brings the rows of a table's mappings together, rejects the repeats and gives the ids. */
export function planTable(table: TableParts): StagedTable {
  const { target, id, parts, sharesKeys } = table;
  const constants = sharedConstants(table);
  const fields = presentColumns(parts, fieldColumns(target, constants));
  const trace = presentColumns(parts, TRACE);
  if (!sharesKeys) for (const name of [SCOPE, IDENTITY]) trace.delete(name);
  const declared = declaredUniqueness(target, fields, id?.isNumbered ? id.field : undefined);

  const query = unionRows(parts, new Map([...trace, ...fields]));
  const view = stageTable(target.name, 'candidates');
  const comment = `The rows for ${target.name} that have no fault of their own.`;
  // Rows without keys are read only to be numbered.
  const isReadOnce = id?.isNumbered && !trace.has(KEY) && declared.length === 0;
  const given: Candidates = {
    from: isReadOnce ? { query, as: '_candidates' } : { table: view },
    names: [...trace.keys(), ...fields.keys()],
    content: (of) => [...fields].map(([name, type]) => collated(column(name, of), type)),
  };

  const { judged, candidates } = rejectRepeats(table, given, [
    ...uniquenesses(table, trace),
    ...declared,
  ]);
  const numbered = id?.isNumbered ? planIds(table, candidates, trace, fields) : undefined;
  const loaded = numbered?.rows ?? judged.at(-1)?.rows ?? view;
  const rows = finishedRows(table, loaded, fields, constants);
  return {
    name: target.name,
    columns: tableColumns(target),
    build: [
      ...(isReadOnce ? [] : [{ kind: 'view', table: view, query, comment } as const]),
      ...judged.flatMap(({ statements }) => statements),
      ...(numbered?.statements ?? []),
      ...(trace.has(KEY) ? referable(table, loaded) : []),
    ],
    // Numbered rows are stored in order, which only a join would lose.
    rows: numbered && !rows.joins?.length ? unordered(rows) : rows,
    loaded,
    dropped: judged.map(({ dropped }) => dropped),
    record: numbered?.record ?? [],
  };
}

type Types = ReadonlyMap<string, FieldType>;

/** Each uniqueness judges the rows that the one before has left. Gives those that the last leaves. */
function rejectRepeats(
  { target, keeping }: TableParts,
  given: Candidates,
  usual: readonly Uniqueness[],
): { judged: Judged[]; candidates: Candidates } {
  const judged: Judged[] = [];
  const left = (): Candidates => {
    const last = judged.at(-1);
    return last ? { ...given, from: { table: last.rows } } : given;
  };
  const uniques = keeping?.uniquenesses(usual) ?? usual;
  for (const unique of uniques) judged.push(planRepeats(target.name, left(), unique));
  if (keeping) judged.push(keeping.judge(tableColumns(target), left(), uniques));
  return { judged, candidates: left() };
}

function planIds(
  { target, mappings, members, keeping }: TableParts,
  candidates: Candidates,
  trace: Types,
  fields: Types,
): { rows: TableName; statements: Statement[]; record: Statement[] } {
  const identity = [IDENTITY, KEY].find((name) => trace.has(name));
  const traced = trace.has(KEY) ? [...trace.keys()] : [];
  // A merged row can inherit the id of any key.
  const keyMap = keeping?.keyMap(candidates.from, members.length > 0 ? undefined : identity);
  const numbering: Numbering = {
    target: target.name,
    candidates,
    into: stageTable(target.name, 'numbered'),
    kept: [...traced.filter((name) => name !== SCOPE && name !== PART), ...fields.keys()],
    identity,
    hasKeyless: mappings.some(({ mapping }) => mapping.key.length === 0),
    members,
    keyMap: keyMap?.table,
  };
  return {
    rows: numbering.into,
    statements: [...(keyMap?.statements ?? []), planNumbering(numbering)],
    record: identity ? [planNewKeys(numbering, identity)] : [],
  };
}

/** What references look up, in a table that has an id. */
function referable(table: TableParts, loaded: TableName): Statement[] {
  const { target, id, sharesKeys, members, keeping } = table;
  if (!id) return [];
  const held = id.isNumbered ? ID : id.field.name;
  const view = planReferable(target.name, loaded, held, sharesKeys, members);
  return keeping?.referable(view) ?? [view];
}

function primaryKeyOf({ target, id }: TableParts): TargetField[] {
  return id ? [id.field] : target.fields.filter((field) => field.primaryKey);
}

/** The fields that hold one value in every row, and so are left out until the end. */
function sharedConstants(table: TableParts): Map<string, Scalar> {
  const { target, id, parts } = table;
  const compared = [
    ...(id?.isNumbered ? [] : primaryKeyOf(table)),
    ...grainOf(target),
    ...oneToOneFields(target),
  ];
  const shared = target.fields.flatMap((field): [string, Scalar][] => {
    const value = sharedConstant(parts, field.name);
    return value && !compared.includes(field) ? [[field.name, value]] : [];
  });
  return new Map(shared);
}

function fieldColumns(
  target: TargetTable,
  constants: ReadonlyMap<string, Scalar>,
): [string, FieldType][] {
  return target.fields.flatMap(({ name, type }): [string, FieldType][] => {
    const pending: [string, FieldType] = [pendingColumn(name), TEXT];
    return constants.has(name) ? [pending] : [[name, parseFieldType(type)], pending];
  });
}

function uniquenesses(table: TableParts, trace: Types): Uniqueness[] {
  const { target, id, parts, mappings, keeping } = table;
  const given = id?.isNumbered ? [] : primaryKeyOf(table).map((field) => field.name);
  // A key that is only the text of the id cannot repeat unless the id does, within one mapping.
  const isIdText = given.length > 0 && parts.length === 1 && !mappings[0]?.mapping.key.length;
  const key: Uniqueness = {
    label: 'key',
    columns: [KEY, ...(trace.has(SCOPE) ? [SCOPE] : [])],
    isPerSourceRow: true,
    // A warehouse is fed by exports, which overlap.
    filtersCopies: target.kind === 'fact' || !!keeping,
  };
  return [
    ...(trace.has(KEY) && !isIdText ? [key] : []),
    ...(given.length > 0
      ? [{ label: given.join(' and '), columns: given, isPerSourceRow: false }]
      : []),
  ];
}

function finishedRows(
  { target, id }: TableParts,
  rows: TableName,
  staged: Types,
  constants: ReadonlyMap<string, Scalar>,
): Select {
  const numbered = id?.isNumbered ? id.field : undefined;
  const joins: Join[] = [];
  const filling = (field: TargetField): Scalar => {
    if (field === numbered) return column(ID, '_rows');
    const value = staged.has(field.name)
      ? column(field.name, '_rows')
      : (constants.get(field.name) ?? literal(null, parseFieldType(field.type)));
    if (!staged.has(pendingColumn(field.name))) return value;
    const join = ownIdJoin(target, field.name);
    joins.push(join);
    return call('coalesce', column(ID, join.input.as), value);
  };
  return {
    kind: 'select',
    columns: target.fields.map((field) => ({ name: field.name, value: filling(field) })),
    from: { table: rows, as: '_rows' },
    joins,
    orderBy: (numbered ? [ID] : WHICH_ROW).map((name) => column(name, '_rows')),
  };
}
