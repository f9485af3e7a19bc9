import { namesOf } from '../../names/named.ts';
import type { Step } from '../relation.ts';
import { unnestedNames } from '../unnest.ts';

/** The names that a step gives to its new fields. Those of a join are the joined table's. */
export function madeNames(step: Step): string[] {
  switch (step.kind) {
    case 'derive':
    case 'window':
      return namesOf(step.values);
    case 'group':
    case 'merge':
      return namesOf(step.aggregates);
    case 'pivot':
      return namesOf(step.columns);
    case 'unpivot':
      return [step.name, step.value];
    case 'unnest':
      return Object.values(unnestedNames(step));
    case 'periods':
      return [step.start, step.end];
    default:
      return [];
  }
}
