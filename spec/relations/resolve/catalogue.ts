import memoize from 'memoize';
import type { Problem } from '../../mapping/check/problem.ts';
import type { SourceTable, Spec, TableMapping } from '../../mapping/spec.ts';
import { didYouMean } from '../../names/did-you-mean.ts';
import { findByName } from '../../names/find-by-name.ts';
import { findFileTable, withoutExtension } from '../../profile/table-name.ts';
import type { TargetModel } from '../../target/target-model.ts';
import { PRESET_RELATIONS } from '../omop-presets.ts';
import { expandPreset } from '../presets.ts';
import type { Relation } from '../relation.ts';
import { resolveSql } from '../sql/resolve-sql.ts';
import {
  GROUP_PREFIX,
  MEMBERS_SUFFIX,
  ownerOfMembers,
  TARGET_PREFIX,
  VOCABULARY_PREFIX,
} from '../table-names.ts';
import { builtInRows, tableOf, withOrigins } from './built-in-rows.ts';
import { guessFields } from './guess-fields.ts';
import type { Pipeline, Rows } from './pipeline.ts';
import { resolveSteps } from './resolve-steps.ts';
import { StepError, type StepScope } from './step-scope.ts';

const plainInputs = new WeakMap<
  TableMapping,
  { input: Pipeline; parameters: Spec['parameters']; model: TargetModel | undefined }
>();

const sourceRows = memoize(
  (table: SourceTable): Rows => ({ kind: 'source', table: withOrigins(table) }),
  { cache: new WeakMap() },
);

const guessedFields = memoize(guessFields, { cache: new WeakMap() });

/** The source table of a mapping that reads one as it is, without steps. */
export function plainSource({ source }: Spec, mapping: TableMapping): SourceTable | undefined {
  return mapping.steps?.length || mapping.preset ? undefined : findByName(source, mapping.from);
}

/** All that a spec can read, by name. A relation is resolved when it is first asked for. */
export class Catalogue {
  readonly #spec: Spec;
  readonly #model: TargetModel | undefined;
  readonly #scope: Omit<StepScope, 'table'>;
  readonly #found = new Map<string, Rows>();
  readonly #inputs = new WeakMap<TableMapping, Pipeline>();
  /** The relations that are being resolved, each for the one before it. */
  readonly #open: string[] = [];
  #builtIn?: readonly (Rows & { readonly name: string })[];

  constructor(spec: Spec, model: TargetModel | undefined) {
    this.#spec = spec;
    this.#model = model;
    this.#scope = { parameters: spec.parameters ?? [], findRows: (name) => this.#find(name) };
  }

  /** Whether it holds for this spec too. An edit of a mapping changes nothing here. */
  serves(spec: Spec, model: TargetModel | undefined): boolean {
    const own = this.#spec;
    const isSameSource = spec.source === own.source && (spec.source.length > 0 || spec === own);
    const isSameRest = spec.relations === own.relations && spec.parameters === own.parameters;
    return isSameSource && isSameRest && model === this.#model;
  }

  get builtIn(): readonly (Rows & { readonly name: string })[] {
    this.#builtIn ??= builtInRows(this.#model).map((rows) => ({ ...rows, name: rows.table.name }));
    return this.#builtIn;
  }

  get relations(): Rows[] {
    return (this.#spec.relations ?? []).map((relation) => this.#resolved(relation));
  }

  get problems(): Problem[] {
    return this.relations.flatMap((rows) => {
      if (rows.kind === 'relation') return rows.pipeline.problems;
      return rows.kind === 'sql' ? rows.problems : [];
    });
  }

  /** Undefined for a name that stands for nothing. */
  rows(name: string): Rows | undefined {
    try {
      return this.#find(name);
    } catch (error) {
      if (error instanceof StepError) return undefined;
      throw error;
    }
  }

  /** A mapping's rows after its steps, which include those of its preset. */
  input(mapping: TableMapping): Pipeline {
    const input = this.#inputs.get(mapping) ?? this.#plainInput(mapping) ?? this.#stepped(mapping);
    this.#inputs.set(mapping, input);
    return input;
  }

  #stepped(mapping: TableMapping): Pipeline {
    const { id, from, steps = [] } = expandPreset(mapping, this.#model);
    const place = { kind: 'mapping', mapping: id } as const;
    return resolveSteps({ name: from, from, steps, place }, this.#scope);
  }

  /** It outlives this catalogue, so that editing one source table resolves only its own mappings. */
  #plainInput(mapping: TableMapping): Pipeline | undefined {
    const { parameters } = this.#spec;
    const table = plainSource(this.#spec, mapping);
    if (!table) return undefined;
    const from = sourceRows(table);
    const known = plainInputs.get(mapping);
    const isSame = known?.model === this.#model && known?.parameters === parameters;
    if (isSame && known?.input.from === from) return known.input;
    const input = { from, steps: [], table: from.table, isWhole: true, problems: [] };
    plainInputs.set(mapping, { input, parameters, model: this.#model });
    return input;
  }

  #find(name: string): Rows {
    const { source, relations = [] } = this.#spec;
    const relation = findByName(relations, name);
    if (relation) return this.#resolved(relation);
    const table = findByName(source, name);
    if (table) return sourceRows(table);
    const preset = findByName(PRESET_RELATIONS, name);
    const other = preset ? this.#resolved(preset) : findByName(this.builtIn, name);
    return other ?? this.#members(name) ?? this.#undescribed(name);
  }

  #once(name: string, make: () => Rows): Rows {
    const rows = this.#found.get(name) ?? make();
    this.#found.set(name, rows);
    return rows;
  }

  #resolved(relation: Relation): Rows {
    const { name, logic, comment } = relation;
    if (this.#open.includes(name)) {
      const circle = [...this.#open.slice(this.#open.indexOf(name)), name].join(' reads ');
      throw new StepError(`These relations go in a circle: ${circle}. Let one read another table.`);
    }
    return this.#once(name, () => {
      this.#open.push(name);
      try {
        if (relation.kind === 'sql') return resolveSql(relation, this.#scope, this.#spec.source);
        const place = { kind: 'source-table', table: name } as const;
        const pipeline = resolveSteps({ ...relation, place }, this.#scope);
        const table = { ...pipeline.table, name, description: logic, comment, optional: undefined };
        return { kind: 'relation', relation, pipeline, table };
      } finally {
        this.#open.pop();
      }
    });
  }

  #members(name: string): Rows | undefined {
    const relation = ownerOfMembers(this.#spec.relations, name);
    if (!relation) return undefined;
    const of = this.#resolved(relation);
    const table = tableOf(relation.name + MEMBERS_SUFFIX, []);
    if (of.kind === 'relation' && !of.pipeline.isWhole) return { kind: 'missing', table };
    const steps = of.kind === 'relation' ? of.pipeline.steps : [];
    const merge = steps.findLast((step) => step.kind === 'merge');
    if (!merge) throw new StepError(`${relation.name} has no "merge" step, so it has no members.`);
    const group = merge.after.fields.map((each) => ({ ...each, name: GROUP_PREFIX + each.name }));
    const fields = [...merge.before.fields, ...group];
    return this.#once(table.name, () => ({
      kind: 'members',
      of,
      merge,
      table: { ...table, fields, isGuessed: merge.before.isGuessed },
    }));
  }

  /** A spec written by hand may describe no source at all. */
  #undescribed(name: string): Rows {
    const { source, relations = [] } = this.#spec;
    const prefix = [TARGET_PREFIX, VOCABULARY_PREFIX].find((each) =>
      withoutExtension(name).toLowerCase().startsWith(each),
    );
    if (source.length === 0 && !prefix) {
      return this.#once(name, () => ({
        kind: 'source',
        table: { ...tableOf(name, guessedFields(this.#spec)), isGuessed: true },
      }));
    }
    const known = prefix ? this.builtIn : [...source, ...relations];
    const file = findFileTable(source, name);
    const remedy = didYouMean(file?.name ?? name, known) || ' Choose another.';
    throw new StepError(`The ${prefix?.slice(0, -1) ?? 'source'} has no table "${name}".${remedy}`);
  }
}
