import { spelledLike } from '../../../spec/expression/convert.ts';
import { nodesOf, type Typed } from '../../../spec/expression/typed.ts';
import type { SourceTable } from '../../../spec/mapping/spec.ts';
import { findByName } from '../../../spec/names/find-by-name.ts';
import {
  type Pipeline,
  type Rows,
  rowsBehind,
  valuesOfStep,
} from '../../../spec/relations/resolve/pipeline.ts';
import { nameGiver } from '../names.ts';
import type { PlannedSource } from '../plan.ts';
import type { Demands, Reader } from './demands.ts';
import { columnsFor } from './staged-input.ts';

interface DateReading {
  readonly table: string;
  readonly field: string;
  readonly format: string;
}

/** The source's tables that the load reads. Whatever reads one table shares it. */
export function planSources(
  readers: readonly Reader[],
  demands: Demands,
): Map<Rows, PlannedSource> {
  const behind = rowsBehind(readers.map(({ input }) => input));
  const pipelines = [
    ...readers.map(({ input }) => input),
    ...behind.flatMap((rows) => (rows.kind === 'relation' ? [rows.pipeline] : [])),
  ];
  const dates = [
    ...readers.flatMap(({ input, values }) => dateReadings(values, input.table)),
    ...pipelines.flatMap(datesInSteps),
  ];
  const newName = nameGiver();
  const planned = (rows: Rows): [Rows, PlannedSource] => {
    const { name } = rows.table;
    const own = dates.filter(({ table }) => table === name);
    const source: PlannedSource = {
      name,
      table: { area: 'source', name: newName(name) },
      columns: columnsFor(demands.of(rows)),
      dateFormats: new Map(own.map(({ field, format }) => [field, format])),
    };
    return [rows, source];
  };
  return new Map(behind.filter(({ kind }) => kind === 'source').map(planned));
}

function datesInSteps({ steps }: Pipeline): DateReading[] {
  return steps.flatMap((step) => {
    const fields = [...step.before.fields, ...(step.kind === 'join' ? step.brought : [])];
    return dateReadings(valuesOfStep(step), { ...step.before, fields });
  });
}

function dateReadings(
  values: readonly Typed[],
  { name, fields, isGuessed }: SourceTable,
): DateReading[] {
  return values.flatMap(nodesOf).flatMap((node) => {
    if (node.kind !== 'convert' || !node.format || !node.type.startsWith('date')) return [];
    // `try_cast` is how a spec tries one format after another.
    const read = node.isLenient ? undefined : spelledLike(node.value);
    if (!read) return [];
    const origin = findByName(fields, read.name)?.origin;
    const table = origin?.table ?? (isGuessed ? name : undefined);
    const field = isGuessed && table === name ? read.name : origin?.field;
    return table && field ? [{ table, field, format: node.format }] : [];
  });
}
