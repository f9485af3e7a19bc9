import { Failure } from '../failure.ts';
import { type JavaObject, ObjectGraph } from './object-graph.ts';
import type { Remark, RiahArrow, RiahItem, RiahProject, RiahTable } from './riah-project.ts';

/** Takes the parsed JSON of a saved file. A `Failure`'s message is a clause that gives the cause. */
export function readProject(json: unknown, remark: Remark): RiahProject {
  const graph = new ObjectGraph(json);
  const etl = graph.object(json);
  const sourceDb = graph.object(etl?.sourceDb);
  const cdmDb = graph.object(etl?.cdmDb);
  if (!etl || !(sourceDb || cdmDb)) throw new Failure('it has no source and no target database');
  return {
    source: readTables(graph, sourceDb),
    target: readTables(graph, cdmDb),
    modelName: graph.text(cdmDb?.dbName),
    mappings: readMappings(graph, etl, remark),
  };
}

function readTables(graph: ObjectGraph, database: JavaObject | undefined): RiahTable[] {
  return graph.list(database?.tables).map((table) => ({
    ...readItem(graph, table),
    stem: table.isStem === true,
    fields: graph.list(table.fields).map((field) =>
      Object.assign(readItem(graph, field), {
        type: graph.text(field.type),
        required: field.isNullable === false,
      }),
    ),
  }));
}

function readItem(graph: ObjectGraph, item: JavaObject): RiahItem {
  return {
    name: graph.text(item.name),
    description: graph.text(item.description),
    comment: graph.text(item.comment),
  };
}

function readMappings(
  graph: ObjectGraph,
  etl: JavaObject,
  remark: Remark,
): RiahProject['mappings'] {
  // The map's keys are blank copies of the table arrows, which only their names tie to them.
  const fieldArrows = new Map<string, JavaObject[]>();
  for (const [key, list] of graph.entries(etl.tableMapToFieldToFieldMaps)) {
    const pair = key && readArrow(graph, key);
    if (pair) fieldArrows.set(pairName(pair), graph.list(list));
  }

  const withBothEnds = (arrows: readonly JavaObject[], place: string): RiahArrow[] => {
    const whole = arrows.flatMap((arrow) => readArrow(graph, arrow) ?? []);
    const broken = arrows.length - whole.length;
    if (broken > 0) {
      remark(`Left out, because one end is missing: ${broken} of the arrows ${place}.`);
    }
    return whole;
  };

  const mappings = withBothEnds(graph.list(etl.tableToTableMaps), 'between tables').map((pair) => {
    const arrows = fieldArrows.get(pairName(pair)) ?? [];
    fieldArrows.delete(pairName(pair));
    return { ...pair, arrows: withBothEnds(arrows, pairName(pair)) };
  });

  for (const [pair, { length }] of fieldArrows) {
    if (length === 0) continue;
    remark(
      `Left out, because their table arrow was deleted: the field arrows ${pair} (${length}).`,
    );
  }
  return mappings;
}

function readArrow(graph: ObjectGraph, arrow: JavaObject): RiahArrow | undefined {
  const from = graph.object(arrow.sourceItem);
  const to = graph.object(arrow.cdmItem);
  if (!from || !to) return undefined;
  return {
    from: graph.text(from.name),
    to: graph.text(to.name),
    logic: graph.text(arrow.logic),
    comment: graph.text(arrow.comment),
    completed: arrow.isCompleted === true,
  };
}

function pairName({ from, to }: RiahArrow): string {
  return `from "${from}" to "${to}"`;
}
