import { fieldNamesOf } from '../../../spec/expression/typed.ts';
import {
  expressionsOf,
  type ResolvedMapping,
} from '../../../spec/mapping/resolve/resolved-mapping.ts';
import { type Pipeline, type Rows, rowsBehind } from '../../../spec/relations/resolve/pipeline.ts';
import { stepSentence } from '../../../spec/relations/step-sentence.ts';
import { sentenceText } from '../../../spec/sentence.ts';
import { planGated, readersOf } from '../incremental/gated-input.ts';
import { isIncremental } from '../incremental/memory.ts';
import type { Gate } from '../incremental/plan-gate.ts';
import type { Origin } from '../ledger/ledger-lines.ts';
import { originOf } from '../ledger/ledger-lines.ts';
import { nameGiver } from '../names.ts';
import type { PlannedSource } from '../plan.ts';
import { stageTable } from '../staged-rows.ts';
import type { Statement } from '../tree/nodes.ts';
import { call } from '../tree/scalars.ts';
import { Demands } from './demands.ts';
import { Flow, type NewTable } from './flow.ts';
import { lowerMerge } from './lower-merge.ts';
import { lowerStep } from './lower-steps.ts';
import { type BuiltInTables, planBuiltIn } from './plan-built-in.ts';
import { planSources } from './plan-sources.ts';
import { planSql } from './plan-sql.ts';
import type { StagedInput } from './staged-input.ts';

interface MappingInput {
  readonly source: StagedInput;
  /** Its steps have counted the rows that it reads. */
  readonly isCounted: boolean;
  readonly gate?: Gate;
  /** Make its rows, with the relations that no earlier mapping needed. */
  readonly statements: readonly Statement[];
}

/** Plans what mappings read. A relation is built once, just before the first that needs it. */
export class InputPlanner {
  readonly warnings: string[] = [];
  readonly #demands: Demands;
  readonly #sources: ReadonlyMap<Rows, PlannedSource>;
  readonly #around: BuiltInTables;
  readonly #newName = nameGiver();
  readonly #planned = new Map<Rows, StagedInput>();
  readonly #memberMaps = new Map<object, StagedInput>();

  constructor(mappings: readonly ResolvedMapping[], around: BuiltInTables) {
    const readers = mappings.flatMap(readersOf);
    this.#demands = new Demands(readers);
    this.#sources = planSources(readers, this.#demands);
    this.#around = around;
  }

  get sources(): PlannedSource[] {
    return [...this.#sources.values()];
  }

  /** The target tables that the mapping reads must have been planned. */
  plan(resolved: ResolvedMapping): MappingInput {
    const { mapping, input, target } = resolved;
    if (!input) throw new Error(`${mapping.id} is not resolved`);
    const behind = rowsBehind([input]);
    const relations = behind
      .filter((rows) => !this.#planned.has(rows))
      .flatMap((rows) => this.#planRows(rows));
    for (const rows of behind) {
      if (rows.kind !== 'vocabulary' || !this.#around.lacks(rows.stored.name)) continue;
      this.warnings.push(
        `The vocabulary has no table ${rows.stored.name}, so what "${mapping.id}" derives from it is missing from ${target?.name}.`,
      );
    }

    const fields = expressionsOf(resolved).flatMap(fieldNamesOf);
    const first = this.#firstOf(input);
    const origin = originOf(resolved);
    if (isIncremental(resolved)) {
      const gated = planGated(resolved, this.#inputOf(input.from), {
        first,
        fields,
        isFull: this.#around.isFull ?? false,
        follow: (rows) => this.#follow(origin, input, [], rows),
      });
      return { ...gated, isCounted: true, statements: [...relations, ...gated.statements] };
    }
    // A mapping finds a rejected row again by its number, so that must be at hand without a window.
    const isCounted = input.steps.length > 0 || first.row.kind === 'row-number';
    const flow = isCounted ? this.#follow(origin, input) : undefined;
    const source = flow?.finish(fields) ?? first;
    return { source, isCounted, statements: [...relations, ...(flow?.statements ?? [])] };
  }

  readonly #newTable: NewTable = (owner, role) => {
    const table = stageTable(owner, role);
    return { ...table, name: this.#newName(table.name) };
  };

  readonly #inputOf = (rows: Rows): StagedInput => {
    const input = this.#planned.get(rows);
    if (!input) throw new Error(`${rows.table.name} is not planned`);
    return input;
  };

  /** Without the fields that only others read. */
  #firstOf(pipeline: Pipeline): StagedInput {
    const input = this.#inputOf(pipeline.from);
    const needed = this.#demands.ofFirst(pipeline);
    return { ...input, columns: new Map([...input.columns].filter(([name]) => needed.has(name))) };
  }

  #planRows(rows: Rows): readonly Statement[] {
    const { input, statements = [] } = this.#stage(rows);
    if (input) this.#planned.set(rows, input);
    return statements;
  }

  #stage(rows: Rows): { input?: StagedInput; statements?: readonly Statement[] } {
    const fields = this.#demands.of(rows);
    switch (rows.kind) {
      case 'missing':
        return {};
      case 'source': {
        const source = this.#sources.get(rows);
        return { input: source && { ...source, row: call('row position'), types: new Map() } };
      }
      case 'members':
        return { input: this.#memberMaps.get(rows.merge) };
      case 'relation': {
        const { name, logic, comment } = rows.relation;
        const origin = { name, from: rows.pipeline.from.table.name };
        const flow = this.#follow(origin, rows.pipeline, [logic, comment]);
        return { input: flow.finish(fields), statements: flow.statements };
      }
      case 'sql':
        return planSql(rows, this.#inputOf, this.#newTable);
      default:
        return planBuiltIn(rows, fields, this.#around, this.#newTable);
    }
  }

  #follow(
    origin: Origin,
    pipeline: Pipeline,
    notes: readonly string[] = [],
    first = this.#firstOf(pipeline),
  ): Flow {
    const { steps } = pipeline;
    const flow = new Flow(origin, first, this.#newTable);
    for (const note of steps.length > 0 ? [origin.name, ...notes] : []) flow.comment(note.trim());
    for (const [at, step] of steps.entries()) {
      if (steps[at - 1]?.index !== step.index) {
        flow.comment(`${step.index + 1}. ${sentenceText(stepSentence(step.written))}`);
        flow.comment(step.written.logic?.trim() ?? '');
      }
      if (this.#demands.isIdle(step)) continue;
      const after = this.#demands.after(step);
      if (step.kind !== 'merge') {
        lowerStep(step, flow, after, this.#inputOf);
        continue;
      }
      const members = lowerMerge(step, flow, after, this.#demands.ofMembers(step));
      if (members) this.#memberMaps.set(step, members);
    }
    return flow;
  }
}
