import { fieldNamesOf, type Typed } from '../../../spec/expression/typed.ts';
import {
  expressionsOf,
  type Fill,
  type ResolvedRoute,
} from '../../../spec/mapping/resolve/resolved-mapping.ts';
import { parseFieldType } from '../../../spec/target/field-type.ts';
import { withOptionalDomain } from '../../../spec/target/stem-table.ts';
import type { TargetField, TargetTable } from '../../../spec/target/target-model.ts';
import { isRequired } from '../../../spec/target/target-model.ts';
import type { Steps } from '../expressions/lowered.ts';
import { RowSteps } from '../expressions/row-steps.ts';
import { lowerFate } from '../mappings/lower-fate.ts';
import { lowerFill } from '../mappings/lower-fill.ts';
import type { LoweredFill } from '../mappings/lowered-fill.ts';
import { fieldComment, mappingComment } from '../mappings/mapping-comments.ts';
import type { StagedMapping } from '../mappings/plan-mapping.ts';
import { FATE, ROW, type StagedRows, stageTable, TRACE, WHICH_ROW } from '../staged-rows.ts';
import { presentColumns, sharedConstant, unionRows } from '../tables/union-rows.ts';
import type { Scalar, Statement, TableName } from '../tree/nodes.ts';
import { selectFrom } from '../tree/queries.ts';
import { all, column, columns, isNotNull, isNull, passOn } from '../tree/scalars.ts';
import { takesRoute } from './takes-route.ts';

/** The stem table's rows for one table, as values of that table's fields. */
interface RoutedRows extends StagedRows {
  readonly statements: readonly Statement[];
  /** The rows that the table cannot take, if there can be any, each with its fate. */
  readonly dropped?: TableName;
}

const STEM_STEP = '_stem';

/** A route is a view, so the rows of the stem table are not stored a second time. */
export function planRoute(
  route: ResolvedRoute,
  stem: TargetTable,
  feeds: readonly StagedMapping[],
): RoutedRows {
  const { table: target } = route.route;
  const parts = feeds.map((each) => ({
    ...each,
    where: all(...(each.where ? [each.where] : []), takesRoute(each.feed, route.route)),
  }));
  const isFilled = (name: string): boolean => feeds.some(({ values }) => values.has(name));
  const fills = route.fills.flatMap((fill): Fill[] => {
    if (fill.kind === 'value' && fill.written.target === route.route.defaultEnd) {
      return [isFilled('days_supply') ? fill : { ...fill, value: withoutSupply(fill.value) }];
    }
    const from = copiedField(fill, stem);
    return !from || isFilled(from.name) || isRequired(fill.field) ? [fill] : [];
  });
  const read = new Set(expressionsOf({ ...route, fills, key: [] }).flatMap(fieldNamesOf));
  const trace = presentColumns(parts, TRACE);
  const types = new Map([
    ...trace,
    ...stem.fields
      .filter(({ name }) => read.has(name))
      .map(({ name, type }) => [name, parseFieldType(type)] as const),
  ]);

  const passed = [...types.keys()].filter((name) => name !== ROW);
  const steps = new RowSteps({
    table: { name: STEM_STEP },
    columns: new Map(passed.map((name) => [name, name])),
    row: column(ROW),
  });
  const lowered = fills.map((fill) => ({ fill, ...lowerRouted(fill, stem, steps, feeds) }));
  const fate = lowerFate(route.where, lowered, steps);
  const own = [
    ...passOn([...trace.keys()]),
    ...lowered.map(({ fill, value }) => ({
      name: fill.field.name,
      value,
      comment: fieldComment(fill.written),
    })),
  ];

  const table = stageTable(target, 'routed');
  const routed = steps.select({ columns: [...own, ...(fate ? columns({ [FATE]: fate }) : [])] });
  const input = { name: STEM_STEP, query: unionRows(parts, types) };
  const query = { ...routed, steps: [input, ...routed.steps] };
  const comment = mappingComment(
    route,
    fills.map(({ written }) => written),
  );
  const dropped = fate && stageTable(target, 'not taken');
  return {
    table,
    values: new Map<string, Scalar>(
      own.map(({ name, value }) => [name, value.kind === 'literal' ? value : column(name)]),
    ),
    where: fate && isNull(column(FATE)),
    statements: [
      { kind: 'view', table, query, comment },
      ...(dropped ? [storeDropped(table, dropped)] : []),
    ],
    dropped,
  };
}

/** A drug's implied end where no row has a supply, which spares a pass that looks for its faults. */
function withoutSupply(end: Typed): Typed {
  if (end.kind === 'convert') return { ...end, value: withoutSupply(end.value) };
  if (end.kind === 'call') return { ...end, args: end.args.map(withoutSupply) };
  return (end.kind === 'case' && end.otherwise) || end;
}

function storeDropped(routed: TableName, table: TableName): Statement {
  const rows = selectFrom(routed, [...WHICH_ROW, FATE]);
  return { kind: 'store', table, query: { ...rows, where: isNotNull(column(FATE)) } };
}

/** The stem table's field of which the fill is a plain copy, whatever the types. */
function copiedField(fill: Fill, stem: TargetTable): TargetField | undefined {
  let value = fill.kind === 'value' ? fill.value : undefined;
  while (value?.kind === 'convert') value = value.value;
  const name = value?.kind === 'field' ? value.name : undefined;
  return stem.fields.find((field) => field.name === name);
}

function isNeverEmpty(value: Typed, stem: TargetTable): boolean {
  if (value.kind === 'convert') return !value.isLenient && isNeverEmpty(value.value, stem);
  if (value.kind === 'call') {
    return value.name === 'coalesce' && value.args.some((arg) => isNeverEmpty(arg, stem));
  }
  const field = value.kind === 'field' && stem.fields.find(({ name }) => name === value.name);
  // A row's `id` is given later.
  return !!field && field.name !== 'id' && withOptionalDomain(field).required;
}

/** What the stem table's field has ensured is not tested again. */
function lowerRouted(
  fill: Fill,
  stem: TargetTable,
  steps: Steps,
  feeds: readonly StagedRows[],
): LoweredFill {
  if (fill.kind !== 'value') throw new Error('A route has only copies, constants and expressions.');
  const from = copiedField(fill, stem);
  const isEnsured = !isRequired(fill.field) || isNeverEmpty(fill.value, stem);
  const field = isEnsured ? { ...fill.field, required: false } : fill.field;
  if (from?.type === field.type && isEnsured) {
    const shared = sharedConstant(feeds, from.name);
    return { value: shared?.kind === 'literal' ? shared : steps.field(from.name), faults: [] };
  }
  return lowerFill({ ...fill, field }, { steps, purpose: field.name });
}
