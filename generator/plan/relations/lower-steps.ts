import type {
  ResolvedStep,
  ResolvedStepOf,
  Rows,
} from '../../../spec/relations/resolve/pipeline.ts';
import { call, column } from '../tree/scalars.ts';
import type { Flow } from './flow.ts';
import { lowerGroup } from './lower-grouping.ts';
import { lowerJoin } from './lower-join.ts';
import { lowerPeriods } from './lower-periods.ts';
import { lowerRanking } from './lower-ranking.ts';
import { lowerUnion } from './lower-union.ts';
import { lowerUnnest } from './lower-unnest.ts';
import { lowerUnpivot } from './lower-unpivot.ts';
import type { StagedInput } from './staged-input.ts';
import type { Stretch } from './stretch.ts';

type Fields = ReadonlySet<string>;

/** Any step but a merge. `after` are the fields that are read after it. */
export function lowerStep(
  step: Exclude<ResolvedStep, { kind: 'merge' }>,
  flow: Flow,
  after: Fields,
  inputOf: (rows: Rows) => StagedInput,
): void {
  const { stretch } = flow;
  switch (step.kind) {
    case 'filter':
      stretch.filter(call('is not true', stretch.value(step.condition, 'filter')), step.reason);
      break;
    case 'derive':
      lowerDerive(step, stretch);
      break;
    case 'join':
      lowerJoin(step, flow, inputOf(step.rows), after);
      break;
    case 'union':
      lowerUnion(step, flow, step.parts.map(inputOf), after);
      break;
    case 'group':
      lowerGroup(step, flow);
      break;
    case 'unpivot':
      lowerUnpivot(step, flow, after);
      break;
    case 'periods':
      lowerPeriods(step, flow, after);
      break;
    case 'unnest':
      lowerUnnest(step, flow, after);
      break;
    case 'pick':
    case 'window':
      lowerRanking(step, stretch, after);
      break;
  }
}

function lowerDerive({ name, value }: ResolvedStepOf<'derive'>, stretch: Stretch): void {
  const same = value.kind === 'field' ? stretch.columns.get(value.name) : undefined;
  stretch.define(name, same ? column(same) : stretch.value(value, name), value.type);
}
