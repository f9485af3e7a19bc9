import { Failure } from '../../spec/failure.ts';
import { checkSpec } from '../../spec/mapping/check/check-spec.ts';
import { describePlace } from '../../spec/mapping/check/describe-place.ts';
import type { Problem } from '../../spec/mapping/check/problem.ts';
import { blocksLoad } from '../../spec/mapping/check/problem.ts';
import { resolveSpec } from '../../spec/mapping/resolve/resolve-spec.ts';
import type { Spec, TableMapping } from '../../spec/mapping/spec.ts';
import { sameName } from '../../spec/names/find-by-name.ts';
import { type Rows, rowsBehind } from '../../spec/relations/resolve/pipeline.ts';
import { catalogueOf } from '../../spec/relations/tables.ts';
import { domainOfTable, STEM_TABLE } from '../../spec/target/stem-table.ts';
import type { TargetTable } from '../../spec/target/target-model.ts';
import { bridgeOf } from '../../spec/warehouse/bridges.ts';
import type { Project } from '../spec/open-spec.ts';

interface RunnablePart {
  /** The subject is its last mapping. */
  readonly spec: Spec;
  /** On the subject's fields that were left out. */
  readonly notes: readonly string[];
}

/** The mapping and what it depends on, less whatever cannot run yet. It fails if the mapping cannot. */
export function runnablePart(project: Project, subject: TableMapping): RunnablePart {
  const notes: string[] = [];
  let others = project.spec.mappings.filter(({ id }) => id !== subject.id);
  let own = subject;
  // Each round removes something, which may leave a reference without its table in the next.
  for (;;) {
    const spec = { ...project.spec, mappings: [...dependencies(project, own, others), own] };
    // A preview may lack required fields.
    const problems = checkSpec(spec, project.model).filter((it) => blocksLoad(it) && !it.missing);
    const without = (mapping: TableMapping): TableMapping | Problem => {
      const faults = problems.filter((problem) => concerns(problem, mapping, project));
      const fatal = faults.find((problem) => fieldsAtFault(problem, mapping).length === 0);
      if (fatal || faults.length === 0) return fatal ?? mapping;
      if (mapping === own) notes.push(...faults.map((problem) => leftOut(problem, mapping)));
      const broken = faults.flatMap((problem) => fieldsAtFault(problem, mapping));
      return {
        ...mapping,
        fields: mapping.fields.filter(({ target }) => !broken.includes(target)),
      };
    };

    const mended = spec.mappings.map(without);
    if (mended.every((each, at) => each === spec.mappings[at])) return { spec, notes };
    const last = mended.pop() ?? own;
    if ('severity' in last) throw new Failure(`${describePlace(last.place)}: ${last.message}`);
    own = last;
    others = mended.filter((each): each is TableMapping => !('severity' in each));
  }
}

/** Those of `others` that fill a table that the mapping references or reads, and theirs in turn. */
function dependencies(
  project: Project,
  mapping: TableMapping,
  others: readonly TableMapping[],
): TableMapping[] {
  const found = new Set([mapping]);
  for (const each of found) {
    const [resolved] = resolveSpec({ ...project.spec, mappings: [each] }, project.model);
    const read = rowsOf(each, project);
    const tables = [
      ...(resolved?.fills ?? []).flatMap((fill) =>
        fill.kind === 'reference' ? mappedFor(fill.table, project) : [],
      ),
      ...read.flatMap((rows) => (rows.kind === 'target' ? rows.stored.name : [])),
    ].filter((table) => !sameName(table, each.to));
    const readsEvents = read.some(({ kind }) => kind === 'events');
    const fills = (other: TableMapping): boolean =>
      tables.some(
        (table) => sameName(table, other.to) || (isStem(other) && domainOfTable(table)),
      ) ||
      // Without one of its routes, the stem table would send rows elsewhere.
      (isStem(each) && sameName(other.from, STEM_TABLE)) ||
      (readsEvents && !rowsOf(other, project).some(({ kind }) => /^(events|target)$/.test(kind)));
    for (const other of others.filter(fills)) found.add(other);
  }
  return others.filter((other) => found.has(other));
}

/** A group is made by the mappings into its bridge. */
function mappedFor(table: TargetTable, { model }: Project): string {
  const bridge = model.tables.find((each) => bridgeOf(each, model)?.group === table);
  return (bridge ?? table).name;
}

function isStem({ to }: TableMapping): boolean {
  return sameName(to, STEM_TABLE);
}

function rowsOf(mapping: TableMapping, { spec, model }: Project): Rows[] {
  return rowsBehind([catalogueOf(spec, model).input(mapping)]);
}

function concerns({ place }: Problem, mapping: TableMapping, project: Project): boolean {
  if ('mapping' in place) return place.mapping === mapping.id;
  const isRead = rowsOf(mapping, project).some(({ table }) => table.name === place.table);
  if (place.kind !== 'source-field') return isRead;
  const [resolved] = resolveSpec({ ...project.spec, mappings: [mapping] }, project.model);
  const isOwn = resolved?.problems.some((it) => JSON.stringify(it.place) === JSON.stringify(place));
  return isOwn ?? false;
}

/** None where the problem is the whole mapping's. */
function fieldsAtFault({ place }: Problem, { fields }: TableMapping): string[] {
  const atFault = fields.filter(({ target, arrows }) => {
    if ('target' in place) return place.target === target;
    return (
      place.kind === 'source-field' && arrows.some(({ source }) => sameName(source, place.field))
    );
  });
  return atFault.map(({ target }) => target);
}

function leftOut(problem: Problem, mapping: TableMapping): string {
  return `${fieldsAtFault(problem, mapping).join(', ')} is left out. ${problem.message}`;
}
