import memoize from 'memoize';
import type { SourceTable, Spec, TableMapping } from '../mapping/spec.ts';
import { builtInTarget } from '../target/built-in-targets.ts';
import type { TargetModel } from '../target/target-model.ts';
import { Catalogue, plainSource } from './resolve/catalogue.ts';
import { MEMBERS_SUFFIX } from './table-names.ts';

// How relations and steps look to the rest of the program: like source tables. Without a model,
// these functions take the one that the spec names or holds. While the source, the relations and
// the parameters stay the same objects, so do the tables that they give.

const builtInModel = memoize(builtInTarget);
/** By the spec's source. The load and the editor may each have a model object of their own. */
const catalogues = new WeakMap<object, Catalogue[]>();
const MOST_CATALOGUES = 3;

export function catalogueOf(spec: Spec, model = ownModel(spec)): Catalogue {
  const earlier = catalogues.get(spec.source) ?? [];
  const known = earlier.find((catalogue) => catalogue.serves(spec, model));
  if (known) return known;
  const catalogue = new Catalogue(spec, model);
  catalogues.set(spec.source, [catalogue, ...earlier].slice(0, MOST_CATALOGUES));
  return catalogue;
}

function ownModel({ target }: Spec): TargetModel | undefined {
  return typeof target === 'string' ? builtInModel(target) : target;
}

/** The source's tables, then the relations, then whatever else a mapping starts from. */
export function sourceTables(spec: Spec, model?: TargetModel): readonly SourceTable[] {
  const own = new Set(spec.source.map(({ name }) => name));
  const others = spec.mappings.filter(({ from }) => !own.has(from));
  if (!spec.relations?.length && others.length === 0) return spec.source;
  const catalogue = catalogueOf(spec, model);
  const further = [...catalogue.relations, ...others.map(({ from }) => catalogue.rows(from))];
  const tables = further.flatMap((rows) => (!rows || rows.kind === 'source' ? [] : [rows.table]));
  return tables.length > 0 ? [...spec.source, ...new Set(tables)] : spec.source;
}

/** Everything that `from`, a join or a union can name. */
export function readableTables(spec: Spec, model?: TargetModel): SourceTable[] {
  const catalogue = catalogueOf(spec, model);
  const relations = catalogue.relations.flatMap((rows) => {
    const members = catalogue.rows(rows.table.name + MEMBERS_SUFFIX);
    return members?.kind === 'members' ? [rows, members] : [rows];
  });
  return [...spec.source, ...[...relations, ...catalogue.builtIn].map(({ table }) => table)];
}

/**
 * The fields that a mapping's `where`, key and rules can read: those after its steps. Undefined
 * where they are not known, as when the spec does not describe its source or a step has a mistake.
 */
export function inputTable(
  spec: Spec,
  mapping: TableMapping,
  model?: TargetModel,
): SourceTable | undefined {
  const plain = plainSource(spec, mapping);
  if (plain) return plain;
  const { table, isWhole } = catalogueOf(spec, model).input(mapping);
  return isWhole && !table.isGuessed ? table : undefined;
}

/** The fields that a step of a mapping or relation can read. `index` counts from 0. */
export function tableBeforeStep(
  spec: Spec,
  owner: TableMapping | string,
  index: number,
  model?: TargetModel,
): SourceTable | undefined {
  const catalogue = catalogueOf(spec, model);
  const rows = typeof owner === 'string' ? catalogue.rows(owner) : undefined;
  const relation = rows?.kind === 'relation' ? rows.pipeline : undefined;
  const pipeline = typeof owner === 'string' ? relation : catalogue.input(owner);
  return pipeline?.steps.find((step) => step.index >= index)?.before ?? pipeline?.table;
}
