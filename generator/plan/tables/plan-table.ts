import type { ResolvedMapping } from '../../../spec/mapping/resolve/resolved-mapping.ts';
import { type FieldType, parseFieldType, TEXT } from '../../../spec/target/field-type.ts';
import type { TargetField, TargetTable } from '../../../spec/target/target-model.ts';
import { isRequired } from '../../../spec/target/target-model.ts';
import type { MemberPool } from '../dimensions/member-pool.ts';
import { type Feed, isConstant } from '../mappings/plan-mapping.ts';
import type { PlannedTable } from '../plan.ts';
import type { MemberKeys } from '../relations/member-references.ts';
import {
  ID,
  IDENTITY,
  KEY,
  MAPPING,
  PART,
  pendingColumn,
  ROW,
  SCOPE,
  type StagedRows,
  stageTable,
  TRACE,
} from '../staged-rows.ts';
import type {
  ColumnDefinition,
  Input,
  Join,
  Scalar,
  Select,
  Statement,
  TableName,
} from '../tree/nodes.ts';
import { call, column, literal } from '../tree/scalars.ts';
import { declaredUniqueness, grainOf, oneToOneFields } from './declared-uniqueness.ts';
import { ownIdJoin } from './own-references.ts';
import { type Numbering, planNewKeys, planNumbering, planReferable } from './plan-ids.ts';
import { type Candidates, planRepeats, type Uniqueness } from './plan-repeats.ts';
import { presentColumns, unionRows } from './union-rows.ts';

export interface TableParts {
  readonly target: TargetTable;
  /** The checks have made sure that all of a table's mappings get their ids in the same way. */
  readonly id: ResolvedMapping['id'];
  readonly parts: readonly StagedRows[];
  /** The mappings whose rows they are. For a route, those into the stem table. */
  readonly mappings: readonly ResolvedMapping[];
  /** Whether rows may share a key, through fan-out or the stem table. */
  readonly sharesKeys: boolean;
  readonly members: readonly MemberKeys[];
  readonly keeping?: Keeping;
}

/** Where the table keeps rows that this run does not stage. */
export interface Keeping {
  uniquenesses(usual: readonly Uniqueness[]): Uniqueness[];
  /** As `planRepeats`, against the rows that stay. */
  judge(
    columns: readonly ColumnDefinition[],
    candidates: Candidates,
    uniques: readonly Uniqueness[],
  ): ReturnType<typeof planRepeats>;
  /** Stages the part of the key map that has these rows' keys. Without `identity`, all of them. */
  keyMap(rows: Input, identity?: string): { table: TableName; statements: Statement[] };
  /** In place of the view that references look up. */
  referable(view: Statement): Statement[];
}

export interface StagedTable extends PlannedTable {
  /** The rows that load, under their staged names. */
  readonly loaded: TableName;
  /** Tables of the rows that were rejected here, each with its fate. */
  readonly dropped: readonly TableName[];
  /** Brings the new keys into the key map. */
  readonly record: readonly Statement[];
  /** Where references can add members to it. */
  readonly pool?: MemberPool;
  /** Takes on the rows that a later table asks for. The statements run after that table's. */
  grow?(later: LaterTable): { statements: Statement[]; rows: Select };
  /** For once `rows` are final. It gets the table without its `build`, and may give one to run last. */
  finish?(table: StagedTable): StagedTable;
}

export interface LaterTable {
  readonly target: TargetTable;
  readonly feeds: readonly Feed[];
  readonly rows: Select;
}

/** Brings the rows of a table's mappings together, rejects the repeats and gives the ids. */
export function planTable(table: TableParts): StagedTable {
  const { target, id, parts, mappings, sharesKeys, keeping } = table;
  const constants = sharedConstants(target, parts, [
    ...(id?.isNumbered ? [] : primaryKeyOf(table)),
    ...grainOf(target),
    ...oneToOneFields(target),
  ]);
  const fields = presentColumns(parts, fieldColumns(target, constants));
  const trace = presentColumns(parts, TRACE);
  if (!sharesKeys) for (const name of [SCOPE, IDENTITY]) trace.delete(name);
  const types = new Map([...trace, ...fields]);

  const declared = declaredUniqueness(target, fields, id?.isNumbered ? id.field : undefined);

  const query = unionRows(parts, types);
  const isKeyed = trace.has(KEY);
  // Rows without keys are read once, and stored in the order of their ids.
  const isReadOnce = id?.isNumbered && !isKeyed && declared.length === 0;
  let rows = stageTable(target.name, 'candidates');
  let candidates: Candidates = {
    from: isReadOnce ? { query, as: '_candidates' } : { table: rows },
    names: [...types.keys()],
    content: (of) =>
      [...fields].map(([name, { kind }]) =>
        kind === 'text' ? call('by bytes', column(name, of)) : column(name, of),
      ),
  };
  const comment = `The rows for ${target.name} that have no fault of their own.`;
  const build: Statement[] = isReadOnce ? [] : [{ kind: 'view', table: rows, query, comment }];
  const dropped: TableName[] = [];
  const accept = (judged: ReturnType<typeof planRepeats>): void => {
    build.push(...judged.statements);
    dropped.push(judged.dropped);
    rows = judged.rows;
    candidates = { ...candidates, from: { table: rows } };
  };
  const usual = [...uniquenesses(table, trace), ...declared];
  const uniques = keeping?.uniquenesses(usual) ?? usual;
  for (const unique of uniques) accept(planRepeats(target.name, candidates, unique));
  const columns = target.fields.map((field) => ({
    name: field.name,
    type: parseFieldType(field.type),
    required: isRequired(field),
  }));
  if (keeping) accept(keeping.judge(columns, candidates, uniques));

  const identity = [IDENTITY, KEY].find((name) => trace.has(name));
  const keptTrace = [...trace.keys()].filter((name) => isKeyed && name !== SCOPE && name !== PART);
  // A merged row can inherit the id of any key.
  const asked = table.members.length > 0 ? undefined : identity;
  const keyMap = id?.isNumbered ? keeping?.keyMap(candidates.from, asked) : undefined;
  const numbering: Numbering | undefined = id?.isNumbered
    ? {
        target: target.name,
        candidates,
        into: stageTable(target.name, 'numbered'),
        kept: [...keptTrace, ...fields.keys()],
        identity,
        hasKeyless: mappings.some(({ mapping }) => mapping.key.length === 0),
        members: table.members,
        keyMap: keyMap?.table,
      }
    : undefined;
  const loaded = numbering?.into ?? rows;
  if (numbering) build.push(...(keyMap?.statements ?? []), planNumbering(numbering));
  if (id && isKeyed) {
    const held = numbering ? ID : id.field.name;
    const referable = planReferable(target.name, loaded, held, sharesKeys, table.members);
    build.push(...(keeping?.referable(referable) ?? [referable]));
  }

  return {
    name: target.name,
    columns,
    build,
    rows: {
      ...finishedRows(table, loaded, fields, constants),
      ...(isReadOnce && { orderBy: undefined }),
    },
    loaded,
    dropped,
    record: numbering && identity ? [planNewKeys(numbering, identity)] : [],
  };
}

function primaryKeyOf({ target, id }: TableParts): TargetField[] {
  return id ? [id.field] : target.fields.filter((field) => field.primaryKey);
}

/** The fields that hold one value in every row, and so are left out until the end. */
function sharedConstants(
  target: TargetTable,
  parts: readonly StagedRows[],
  compared: readonly TargetField[],
): Map<string, Scalar> {
  const shared = target.fields.flatMap((field): [string, Scalar][] => {
    const [first, ...others] = parts.map(({ values }) => values.get(field.name));
    if (!first || !isConstant(first) || compared.includes(field)) return [];
    const isShared = others.every((each) => JSON.stringify(each) === JSON.stringify(first));
    return isShared ? [[field.name, first]] : [];
  });
  return new Map(shared);
}

function fieldColumns(
  target: TargetTable,
  constants: ReadonlyMap<string, Scalar>,
): [string, FieldType][] {
  return target.fields.flatMap(({ name, type }): [string, FieldType][] => [
    ...(constants.has(name) ? [] : [[name, parseFieldType(type)] satisfies [string, FieldType]]),
    [pendingColumn(name), TEXT],
  ]);
}

function uniquenesses(table: TableParts, trace: ReadonlyMap<string, FieldType>): Uniqueness[] {
  const { id, parts, mappings } = table;
  const given = id?.isNumbered ? [] : primaryKeyOf(table).map((field) => field.name);
  // A key that is only the text of the id cannot repeat unless the id does, within one mapping.
  const isIdText = given.length > 0 && parts.length === 1 && !mappings[0]?.mapping.key.length;
  const key = [KEY, ...(trace.has(SCOPE) ? [SCOPE] : [])];
  return [
    ...(trace.has(KEY) && !isIdText ? [{ label: 'key', columns: key, isPerSourceRow: true }] : []),
    ...(given.length > 0
      ? [{ label: given.join(' and '), columns: given, isPerSourceRow: false }]
      : []),
  ];
}

function finishedRows(
  { target, id }: TableParts,
  rows: TableName,
  staged: ReadonlyMap<string, FieldType>,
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
    orderBy: (numbered ? [ID] : [MAPPING, ROW, PART]).map((name) => column(name, '_rows')),
  };
}
