import { groupBy } from '../group-by.ts';
import {
  defaultMappingId,
  NO_NOTES,
  type SourceTable,
  type Spec,
  type TableMapping,
} from '../mapping/spec.ts';
import { importTarget } from './import-target.ts';
import { mergeRepeats } from './merge-repeats.ts';
import { readProject } from './read-project.ts';
import type { RiahMapping, RiahTable } from './riah-project.ts';
import { withoutStandIns } from './stand-ins.ts';

export interface ImportedSpec {
  readonly spec: Spec;
  /** What was left out or merged, a sentence each. */
  readonly remarks: readonly string[];
}

/** Takes the parsed JSON of a Rabbit-in-a-Hat file. */
export function importSpec(json: unknown): ImportedSpec {
  const remarks: string[] = [];
  const remark = (sentence: string): void => void remarks.push(sentence);
  const project = withoutStandIns(mergeRepeats(readProject(json, remark), remark));
  const spec: Spec = {
    title: '',
    ...importTarget(project),
    mappings: project.mappings.map(importMapping),
    source: project.source.map(importSourceTable),
  };
  return { spec, remarks };
}

function importMapping({ arrows, ...mapping }: RiahMapping): TableMapping {
  const fields = groupBy(arrows, (arrow) => arrow.to.toLowerCase()).map((group) => ({
    target: group[0].to,
    arrows: group.map(({ from, to: _, ...notes }) => ({ source: from, ...notes })),
    ...NO_NOTES,
  }));
  return { ...mapping, id: defaultMappingId(mapping.from, mapping.to), key: [], fields };
}

function importSourceTable(table: RiahTable): SourceTable {
  return { ...table, fields: table.fields.map(({ required: _, ...field }) => field) };
}
