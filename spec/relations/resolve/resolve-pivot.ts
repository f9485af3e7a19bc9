import { convert } from '../../expression/convert.ts';
import type { Typed } from '../../expression/typed.ts';
import { NOWHERE } from '../../expression/unwritten.ts';
import { widestFieldType } from '../../expression/value-type.ts';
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

/** A column for each day of a year fits. */
const MOST_COLUMNS = 400;
const ONE: Typed = { kind: 'literal', type: 'integer', value: '1', ...NOWHERE };

/** A pivot is a group, each of whose aggregates sees only the rows that have its value. */
export function resolvePivot(step: StepOf<'pivot'>, scope: StepScope): StepResult {
  const { columns } = step;
  if (columns.length === 0) throw new StepError('List the "columns", each with its value.');
  if (columns.length > MOST_COLUMNS) {
    throw new StepError(`There can be ${MOST_COLUMNS} columns. Remove some.`);
  }
  if (step.value.trim() === '') {
    throw new StepError('Add a "value", such as sum(amount), which says what each column holds.');
  }
  const by = readValue(step.by, scope, datesRead);
  const choice = fieldFor(`the column for ${step.by}`, by, scope.table);
  const values = columns.map(({ name, value }) => columnValue(name, value.trim(), by));
  const isAmong = (listed: readonly Typed[]): Typed => {
    const args = [fieldValue(choice), ...listed];
    return { kind: 'call', name: 'in', args, type: 'boolean', ...NOWHERE };
  };

  const { summary, field } = readSummary({ name: '', expression: step.value }, AGGREGATES, scope);
  const result = summary.value ?? ONE;
  const aggregates = columns.map(({ name }, at): Summary => {
    const branches = [{ when: isAmong(values.slice(at, at + 1)), result }];
    return { ...summary, name, value: { kind: 'case', type: result.type, branches, ...NOWHERE } };
  });
  const groups = step.per.length > 0 ? resolveGroup(step.per, [], scope) : undefined;
  const keys = groups?.actions.flatMap((action) => (action.kind === 'group' ? action.keys : []));
  const fields = [...(groups?.fields ?? []), ...columns.map(({ name }) => ({ ...field, name }))];
  refuseRepeats(fields.map(({ name }) => name));

  const actions: Action[] = [
    { kind: 'derive', name: choice.name, value: by },
    { kind: 'filter', condition: isAmong(values), reason: `${step.by} has no column` },
    { kind: 'group', keys: keys ?? [], aggregates },
  ];
  return { actions, fields };
}

function columnValue(name: string, value: string, by: Typed): Typed {
  if (value === '') throw new StepError(`Give the column "${name}" a value.`);
  const written: Typed = { kind: 'literal', type: 'text', value, ...NOWHERE };
  return within('', () => convert(written, widestFieldType(by.type)));
}
