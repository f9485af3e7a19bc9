import type { ValueType } from '../../../spec/expression/value-type.ts';
import type { ResolvedStepOf } from '../../../spec/relations/resolve/pipeline.ts';
import type { Scalar } from '../tree/nodes.ts';
import { column } from '../tree/scalars.ts';
import type { Flow } from './flow.ts';
import { aggregate, summaryInput } from './summaries.ts';

export interface GroupField {
  readonly name: string;
  readonly type: ValueType;
  readonly value: Scalar;
}

/** Values that must outlast the end of a stretch. Each is kept as a field that no spec can name. */
export class Carried {
  readonly #flow: Flow;
  readonly fields: string[] = [];

  constructor(flow: Flow) {
    this.#flow = flow;
  }

  /** Gives a function that finds the value's column in whichever stretch is the flow's by then. */
  keep(wish: string, value: Scalar, type: ValueType): () => Scalar {
    const { stretch } = this.#flow;
    const field = `\0${this.fields.length}`;
    this.fields.push(field);
    stretch.define(field, column(stretch.columnOf(wish, value)), type);
    return () => column(this.#flow.stretch.columns.get(field) ?? wish);
  }

  /** The fields of the aggregates, to be asked for once the flow is settled. */
  aggregates(summaries: ResolvedStepOf<'group'>['aggregates']): () => GroupField[] {
    const inputs = summaries.map((summary) => {
      const input = summaryInput(summary, this.#flow.stretch);
      return input && this.keep(summary.name, input, summary.type);
    });
    return () =>
      summaries.map((summary, at) => ({ ...summary, value: aggregate(summary, inputs[at]?.()) }));
  }
}
