import { asType } from '../../expression/convert.ts';
import type { Typed } from '../../expression/typed.ts';
import { NOWHERE, typedCall, typedLiteral } from '../../expression/unwritten.ts';
import { pastLimit } from '../../limits/limit-failure.ts';
import { LIMITS } from '../../limits/limits.ts';
import { namesOf } from '../../names/named.ts';
import type { StepOf } from '../relation.ts';
import { type Action, AGGREGATES, type Summary } from './pipeline.ts';
import { readSummary } from './read-summary.ts';
import { resolveGroup } from './resolve-grouping.ts';
import { fieldFor, fieldValue, refuseRepeats } from './step-fields.ts';
import {
  datesRead,
  readValue,
  StepError,
  type StepResult,
  type StepScope,
  within,
} from './step-scope.ts';

const ONE = typedLiteral('1', 'integer');

/** A pivot is a group, each of whose aggregates sees only the rows that have its value. */
export function resolvePivot(step: StepOf<'pivot'>, scope: StepScope): StepResult {
  const { columns } = step;
  if (columns.length === 0) throw new StepError('List the "columns", each with its value.');
  if (columns.length > LIMITS.pivot.most) throw new StepError(pastLimit(LIMITS.pivot));
  if (step.value.trim() === '') {
    throw new StepError('Add a "value", such as sum(amount), which says what each column holds.');
  }
  const by = readValue(step.by, scope, datesRead);
  const choice = fieldFor(`the column for ${step.by}`, by, scope.table);
  const values = columns.map(({ name, value }) => columnValue(name, value.trim(), by));
  const isAmong = (listed: readonly Typed[]): Typed =>
    typedCall('in', 'boolean', [fieldValue(choice), ...listed]);

  const { summary, field } = readSummary({ name: '', expression: step.value }, AGGREGATES, scope);
  const result = summary.value ?? ONE;
  const aggregates = columns.map(({ name }, at): Summary => {
    const branches = [{ when: isAmong(values.slice(at, at + 1)), result }];
    return { ...summary, name, value: { kind: 'case', type: result.type, branches, ...NOWHERE } };
  });
  const groups = step.per.length > 0 ? resolveGroup(step.per, [], scope) : undefined;
  const keys = groups?.actions.flatMap((action) => (action.kind === 'group' ? action.keys : []));
  const fields = [...(groups?.fields ?? []), ...columns.map(({ name }) => ({ ...field, name }))];
  refuseRepeats(namesOf(fields));

  const actions: Action[] = [
    { kind: 'derive', name: choice.name, value: by },
    {
      kind: 'filter',
      condition: isAmong(values),
      reason: `the pivot has no column for this ${step.by}`,
    },
    { kind: 'group', keys: keys ?? [], aggregates },
  ];
  return { actions, fields };
}

function columnValue(name: string, value: string, by: Typed): Typed {
  if (value === '') throw new StepError(`Give the column "${name}" a value.`);
  return within('', () => asType(typedLiteral(value), by.type));
}
