import memoize from 'memoize';
import { counted } from '../../../spec/counted.ts';
import { problemsAt, problemsOfTable } from '../../../spec/mapping/check/problem.ts';
import { isRoute } from '../../../spec/mapping/resolve/resolved-mapping.ts';
import { withRoutes } from '../../../spec/mapping/resolve/with-routes.ts';
import type { Spec } from '../../../spec/mapping/spec.ts';
import type { ScanReport } from '../../../spec/profile/scan-report.ts';
import { tablesOfStep } from '../../../spec/relations/step-expressions.ts';
import type { TargetTable } from '../../../spec/target/target-model.ts';
import { checkModel } from '../../../spec/warehouse/check/check-model.ts';
import { needsNoMapping } from '../../../spec/warehouse/filled-by-warren.ts';
import { historyMark } from '../../../spec/warehouse/kind-words.ts';
import { formatRoughly } from '../../widgets/figures.ts';
import type { Arrow, Board, Box } from '../canvas/board.ts';
import { type MapContext, targetTableOf } from '../map-context.ts';
import { shownSource } from '../shown-source.ts';
import { unmappedRequired } from '../unmapped-required.ts';
import { arrowState } from './arrow-state.ts';

export function tableBoard(context: MapContext, report: ScanReport | undefined): Board {
  const { spec, targetTables, problemsOf } = context;
  const missing = new Map<string, number>();
  const arrows = spec.mappings.map((mapping): Arrow => {
    const target = targetTableOf(context, mapping)?.name ?? mapping.to;
    const unmapped = unmappedRequired(context.resolved.get(mapping.id));
    missing.set(target, (missing.get(target) ?? 0) + unmapped.length);
    const state = arrowState(mapping, problemsOf(mapping.id));
    return { id: mapping.id, source: mapping.from, target, state };
  });

  const routes = withRoutes([...context.resolved.values()], context.model).filter(isRoute);
  const routed = new Set(routes.map(({ route }) => route.table));
  const hidden = new Set(spec.hidden?.target);
  const faults = checkModel(context.model);
  const target = targetTables.map((table): Box => {
    const { name, description } = table;
    const [fault] = problemsOfTable(faults, name);
    const count = missing.get(name);
    const fed = routed.has(name) ? 'from the stem table' : kindNote(table);
    const text = `${counted(count ?? 0, 'required field')} unmapped`;
    const unmapped: Box['flag'] = count ? { tone: 'warning', text } : undefined;
    return {
      name,
      description,
      note: count ? `${count} missing` : fed,
      isMapped: count !== undefined || routed.has(name) || needsNoMapping(table),
      isDerived: needsNoMapping(table),
      isHidden: hidden.has(name),
      flag: fault ? { tone: 'danger', text: fault.message } : unmapped,
    };
  });
  return { noun: 'table', boxes: { source: sourceBoxes(context, report), target }, arrows };
}

function kindNote(table: TargetTable): string {
  const marks = [table.kind, needsNoMapping(table) && 'generated', historyMark(table)];
  return marks.filter(Boolean).join(', ');
}

// Each edit draws the tables anew, and formatting a thousand numbers would be most of that.
const sizesIn = memoize(
  ({ tables }: ScanReport) =>
    new Map(tables.map(({ name, rows }) => [name.toLowerCase(), sizeText(rows)])),
  { cache: new WeakMap() },
);

function sizeText(rows: number | undefined): string {
  return rows === undefined ? '' : `${formatRoughly(rows)} ${rows === 1 ? 'row' : 'rows'}`;
}

function sourceBoxes(context: MapContext, report: ScanReport | undefined): Box[] {
  const { spec, problems } = context;
  const sizes = report && sizesIn(report);
  const read = tablesRead(spec);
  const hidden = new Set(spec.hidden?.source);
  const relations = new Set(spec.relations?.map(({ name }) => name));

  return shownSource(context).map(({ name, description, stem, optional }, at): Box => {
    const box = { name, description, isMapped: read.has(name), isHidden: hidden.has(name) };
    if (relations.has(name)) {
      const [error] = problemsAt(problems, { kind: 'source-table', table: name });
      const flag: Box['flag'] = error && { tone: 'danger', text: error.message };
      return { ...box, note: 'relation', isDerived: true, flag };
    }
    const isDerived = spec.source.length > 0 && at >= spec.source.length;
    const size = sizes?.get(name.toLowerCase());
    const note = [stem && 'stem', optional && 'optional', size].filter(Boolean).join(', ');
    return { ...box, note, isDerived };
  });
}

/** By a mapping, a relation, or a step of either. */
function tablesRead({ mappings, relations = [] }: Spec): Set<string> {
  const readers = [...mappings, ...relations.filter((each) => each.kind === 'steps')];
  return new Set(readers.flatMap(({ from, steps = [] }) => [from, ...steps.flatMap(tablesOfStep)]));
}
