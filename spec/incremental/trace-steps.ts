import { operandsOf, type Typed } from '../expression/typed.ts';
import { fieldsMadeBy, type Pipeline, type ResolvedStep } from '../relations/resolve/pipeline.ts';

/** What can be said of a pipeline's result in the words of the rows that it starts from. */
export interface Trace {
  /** The value, if each first row has it by itself. */
  early(value: Typed): Typed | undefined;
  /** Likewise, but the greatest value of a group stands for each of its values. */
  earlyStamp(value: Typed): Typed | undefined;
  /** Whether rows that differ in this early value never meet in a step. */
  separates(value: Typed): boolean;
  /** Whether any step looks at several rows together. */
  readonly gathers: boolean;
}

/** By field, for those that steps have made. */
type Origins = Map<string, Typed | undefined>;

/** With the steps of the relations that it starts from before its own. */
export function inlined(pipeline: Pipeline): Pipeline {
  if (pipeline.from.kind !== 'relation') return pipeline;
  const { from, steps } = inlined(pipeline.from.pipeline);
  const offset = (steps.at(-1)?.index ?? -1) + 1;
  const own = pipeline.steps.map((step) => ({ ...step, index: step.index + offset }));
  return { ...pipeline, from, steps: [...steps, ...own] };
}

export function traceSteps({ steps }: Pipeline): Trace {
  const origins: Origins = new Map();
  const maxima: Origins = new Map();
  const partitions: string[][] = [];
  for (const step of steps) {
    const per = partitionOf(step)?.flatMap((value) => substitute(value, origins) ?? []);
    if (per) partitions.push(per.flatMap(spellings));
    follow(step, origins, false);
    follow(step, maxima, true);
  }
  const isUnited = steps.some(({ kind }) => kind === 'union');
  return {
    early: (value) => (isUnited ? undefined : substitute(value, origins)),
    earlyStamp: (value) => (isUnited ? undefined : substitute(value, maxima)),
    separates: (value) => partitions.every((per) => isMadeFrom(value, per)),
    gathers: partitions.length > 0,
  };
}

function partitionOf(step: ResolvedStep): readonly Typed[] | undefined {
  if (step.kind === 'group') return step.keys.map(({ value }) => value);
  return 'per' in step ? step.per : undefined;
}

function follow(step: ResolvedStep, origins: Origins, takesMaxima: boolean): void {
  const made: Origins = new Map(fieldsMadeBy(step).map((name) => [name, undefined]));
  if (step.kind === 'derive') made.set(step.name, substitute(step.value, origins));
  if (step.kind === 'join') for (const name of step.joined.keys()) made.set(name, undefined);
  if (step.kind === 'group') {
    for (const { name, value } of step.keys) made.set(name, substitute(value, origins));
    for (const { name, of, value } of step.aggregates) {
      made.set(name, takesMaxima && of === 'max' && value ? substitute(value, origins) : undefined);
    }
  }
  for (const [name, value] of made) origins.set(name, value);
}

function substitute(value: Typed, origins: Origins): Typed | undefined {
  let isKnown = true;
  const visit = (node: Typed): Typed => {
    switch (node.kind) {
      case 'field':
        isKnown &&= !origins.has(node.name) || origins.get(node.name) !== undefined;
        return origins.get(node.name) ?? node;
      case 'call':
        return { ...node, args: node.args.map(visit) };
      case 'convert':
        return { ...node, value: visit(node.value) };
      case 'case': {
        const branches = node.branches.map((it) => ({
          when: visit(it.when),
          result: visit(it.result),
        }));
        return { ...node, branches, otherwise: node.otherwise && visit(node.otherwise) };
      }
      default:
        return node;
    }
  };
  const result = visit(value);
  return isKnown ? result : undefined;
}

function isMadeFrom(value: Typed, parts: readonly string[]): boolean {
  if (parts.includes(meaningOf(value))) return true;
  return value.kind !== 'field' && operandsOf(value).every((it) => isMadeFrom(it, parts));
}

/** A step reads a field of dates as dates, where a key takes its text. */
function spellings(value: Typed): string[] {
  return [meaningOf(value), ...(value.kind === 'convert' ? spellings(value.value) : [])];
}

const INCIDENTAL = ['start', 'end', 'holds', 'isKnownText'];

/** The same for expressions that compute the same, wherever they were written. */
function meaningOf(value: Typed): string {
  return JSON.stringify(value, (name, part) => (INCIDENTAL.includes(name) ? undefined : part));
}
