import { convert } from '../expression/convert.ts';
import { ExpressionError } from '../expression/syntax.ts';
import type { Typed } from '../expression/typed.ts';
import { typedCall } from '../expression/unwritten.ts';
import { mappingProblem, type Problem } from '../mapping/check/problem.ts';
import { bareFieldMapping } from '../mapping/field-rule.ts';
import type { Fill } from '../mapping/resolve/resolved-mapping.ts';
import type { TableMapping } from '../mapping/spec.ts';
import { sameName } from '../names/find-by-name.ts';
import { parseFieldType } from '../target/field-type.ts';
import type { TargetField, TargetTable } from '../target/target-model.ts';

/** Each lag that has no rule of its own, as the days between the values of its two fields. */
export function lagFills(
  mapping: TableMapping,
  target: TargetTable,
  given: readonly Fill[],
): { fills: Fill[]; problems: Problem[] } {
  const fillOf = (name: string): Fill | undefined =>
    given.find(({ field }) => sameName(field.name, name));
  const fills: Fill[] = [];
  const problems: Problem[] = [];
  for (const field of target.fields.filter(({ lag, name }) => lag && !fillOf(name))) {
    const ends = (field.lag ?? []).flatMap((name) => fillOf(name) ?? []);
    const values = ends.flatMap((end) => (end.kind === 'value' ? end.value : []));
    if (values.length === 2) {
      try {
        fills.push(lagFill(field, values));
      } catch (error) {
        if (!(error instanceof ExpressionError)) throw error;
        problems.push(mappingProblem('error', mapping, `The lag ${field.name}: ${error.message}`));
      }
    } else if (ends.length === 2 || field.required) {
      const message = `The lag ${field.name} needs ${field.lag?.join(' and ')} as copies or expressions. Map them so, or give it a rule.`;
      problems.push(mappingProblem('todo', mapping, message));
    }
  }
  return { fills, problems };
}

function lagFill(field: TargetField, ends: readonly Typed[]): Fill {
  const args = ends.map((end) => convert(end, { kind: 'date' }));
  const days = typedCall('days_between', 'integer', args);
  return {
    field,
    written: bareFieldMapping(field.name),
    kind: 'value',
    value: convert(days, parseFieldType(field.type)),
  };
}
