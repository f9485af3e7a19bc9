import type { Typed } from '../../expression/typed.ts';
import { NOWHERE, typedCall, typedLiteral } from '../../expression/unwritten.ts';
import { groupBy } from '../../group-by.ts';
import type { SourceField } from '../../mapping/spec.ts';
import { findByName, sameName } from '../../names/find-by-name.ts';
import type { StepOf } from '../relation.ts';
import { combineFields } from './combine-fields.ts';
import type { Action } from './pipeline.ts';
import { fieldValue, refuseRepeats, typedField, withFields } from './step-fields.ts';
import { readField, StepError, type StepResult, type StepScope } from './step-scope.ts';

type UnionField = (Action & { kind: 'union' })['fields'][number];

/** Fields go together by name. A part that lacks one leaves it empty. */
export function resolveUnion(step: StepOf<'union'>, scope: StepScope): StepResult {
  if (step.tables.length === 0) throw new StepError('Name the tables whose rows are added.');
  const parts = step.tables.map(scope.findRows);
  const tables = [scope.table, ...parts.map(({ table }) => table)];
  const all = tables.flatMap((table, part) => table.fields.map((field) => ({ field, part })));

  const slots: UnionField[] = [];
  const readings: Action[] = [];
  const slot = (field: SourceField, members: typeof all): UnionField => ({
    name: field.name,
    type: field.storedAs ?? 'text',
    from: tables.map((_, part) => members.find((each) => each.part === part)?.field.name),
  });
  const fields = groupBy(all, ({ field }) => field.name.toLowerCase()).map((members) => {
    const { name } = members[0].field;
    // Until they are read, values in different spellings stay apart.
    const apart = members.map(({ field, part }) => ({ ...field, name: `${name} of part ${part}` }));
    const { field, values } = combineFields(name, apart);
    if (!values) {
      slots.push(slot(field, members));
      return members.length === 1 ? members[0].field : field;
    }
    slots.push(...apart.map((each, at) => slot(each, members.slice(at, at + 1))));
    const value = typedCall('coalesce', field.storedAs ?? 'text', values);
    readings.push({ kind: 'derive', name, value });
    return field;
  });
  return { actions: [{ kind: 'union', parts, fields: slots }, ...readings], fields };
}

export function resolveUnpivot(step: StepOf<'unpivot'>, scope: StepScope): StepResult {
  if (step.fields.length === 0) throw new StepError('List the fields that become rows.');
  const given = step.fields.map((text) => readField(text, scope));
  const names = given.map(({ name }) => name);
  refuseRepeats(names);
  refuseRepeats([step.name, step.value]);
  const wide = names.flatMap((name) => findByName(scope.table.fields, name) ?? []);
  const { field, values = given } = combineFields(step.value, wide);

  const position = typedField(`${step.name} number`, 'integer');
  const byPosition = (results: readonly Typed[]): Typed => ({
    kind: 'case',
    type: results[0]?.type ?? 'text',
    branches: results.map((result, at) => {
      const args = [fieldValue(position), typedLiteral(String(at + 1), 'integer')];
      return { when: typedCall('=', 'boolean', args), result };
    }),
    ...NOWHERE,
  });
  const kept = scope.table.fields.filter(({ name }) => !names.some((each) => sameName(each, name)));
  return {
    actions: [
      { kind: 'unpivot', values: given, position: position.name },
      { kind: 'derive', name: step.value, value: byPosition(values) },
      {
        kind: 'derive',
        name: step.name,
        value: byPosition(names.map((name) => typedLiteral(name))),
      },
    ],
    fields: withFields(kept, [typedField(step.name, 'text'), field]),
  };
}
