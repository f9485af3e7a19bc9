import { fieldNamesOf } from '../../../spec/expression/typed.ts';
import { type ResolvedStepOf, valuesOfStep } from '../../../spec/relations/resolve/pipeline.ts';
import { subjectOf } from '../expressions/lowered.ts';
import type { Scalar } from '../tree/nodes.ts';
import { all, call, column, equal, integer, isNotNull, isNull } from '../tree/scalars.ts';
import type { Flow } from './flow.ts';

type Fields = ReadonlySet<string>;

/** In a reason. A claim can have 45 fields of codes. */
const NAMES_SHOWN = 4;

export function lowerUnpivot(step: ResolvedStepOf<'unpivot'>, flow: Flow, after: Fields): void {
  flow.beforeFanOut([...after, ...valuesOfStep(step).flatMap(fieldNamesOf)]);
  const { stretch } = flow;
  const values = step.values.map((value) =>
    stretch.named(subjectOf(value), stretch.value(value, 'unpivot')),
  );
  const wide = step.values.map((value) => subjectOf(value));
  const names = wide.length > NAMES_SHOWN ? `${wide[0]}, …, ${wide.at(-1)}` : wide.join(', ');
  stretch.filter(all(...values.map(isNull)), `there is no value in ${names}`);
  const goesOn = all(...stretch.goesOn());

  const name = stretch.newName(step.position);
  const isAt = (index: number): Scalar => equal(column(name), integer(index + 1));
  const filled = values.map((value, at) => all(goesOn, isAt(at), isNotNull(value)));
  const input = {
    rows: values.map((_, at) => [integer(at + 1)]),
    columns: [name],
    as: '_positions',
  };
  stretch.extend({
    columns: [{ name, value: column(name) }],
    joins: [{ kind: 'cross', input }],
    // A row that has met its fate stays one row.
    where: call('or', all(call('not', goesOn), isAt(0)), ...filled),
  });
  stretch.define(step.position, column(name), 'integer');
  flow.fannedOut(`there are several values in ${names}`, [column(name)]);
}
