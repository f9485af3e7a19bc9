import { asText } from '../../expression/convert.ts';
import { jsonPathFault } from '../../expression/formats/json-path.ts';
import { bareField } from '../../mapping/bare-source.ts';
import type { StepOf } from '../relation.ts';
import { unnestedNames, WHOLE_JSON } from '../unnest.ts';
import { refuseRepeats, typedField, withFields } from './step-fields.ts';
import { readValue, StepError, type StepResult, type StepScope } from './step-scope.ts';

export function resolveUnnest(step: StepOf<'unnest'>, scope: StepScope): StepResult {
  const json = readValue(step.json, scope, asText);
  refuseRepeats([step.as]);
  const fault = step.path !== WHOLE_JSON && jsonPathFault(step.path);
  if (fault) throw new StepError(fault);
  const names = unnestedNames(step);
  const fields = [
    typedField(names.json, 'text'),
    // Like any other value from JSON, it may be a number or a date.
    bareField(names.value),
    typedField(names.place, step.of === 'items' ? 'integer' : 'text'),
  ];
  const { path, of, join } = step;
  return {
    actions: [{ kind: 'unnest', json, path, of, join, names }],
    fields: withFields(scope.table.fields, fields),
  };
}
