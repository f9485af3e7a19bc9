import { asCondition } from '../../expression/convert.ts';
import { SIGNATURES } from '../../expression/operators.ts';
import { ExpressionError } from '../../expression/syntax.ts';
import { isPlainName } from '../../expression/tokens.ts';
import { fieldNamesOf, nodesOf, type Typed } from '../../expression/typed.ts';
import { pastLimit } from '../../limits/limit-failure.ts';
import { LIMITS } from '../../limits/limits.ts';
import type { StepOf } from '../relation.ts';
import { joinAlias } from '../table-names.ts';
import type { JoinTerm } from './pipeline.ts';
import { readValue, StepError, type StepResult, type StepScope, within } from './step-scope.ts';

type Joined = ReadonlyMap<string, string>;

export function resolveJoin(step: StepOf<'join'>, scope: StepScope): StepResult {
  if (step.table === '') throw new StepError('Choose the table to join.');
  const rows = scope.findRows(step.table);
  const alias = joinAlias(step);
  if (!isPlainName(alias) || alias.includes('.')) {
    throw new StepError(`"${alias}" cannot go before a field's name. Make "as" a single word.`);
  }
  if (scope.table.fields.length + rows.table.fields.length > LIMITS.fields.most) {
    throw new StepError(pastLimit(LIMITS.fields));
  }
  const brought = rows.table.fields.map((field) => ({ ...field, name: `${alias}.${field.name}` }));
  const taken = new Set(scope.table.fields.map(({ name }) => name.toLowerCase()));
  if (brought.some(({ name }) => taken.has(name.toLowerCase()))) {
    throw new StepError(`An earlier join is called "${alias}" too. Give this one another "as".`);
  }
  const joined = new Map(brought.map(({ name }) => [name, name.slice(alias.length + 1)]));
  const both = [...scope.table.fields, ...brought];
  const on = readValue(step.on, { ...scope, table: { ...scope.table, fields: both } }, asCondition);
  const terms = termsOf(on).map((condition) => ({ reads: sideOf(condition, joined), condition }));
  within(step.on, () => {
    refuseFailingPair(on, joined);
    if (terms.some(({ reads }) => reads !== 'left') || fieldNamesOf(on).length === 0) return;
    const example = brought[0]?.name ?? `${alias}.id`;
    const message = `This names no field of ${rows.table.name}. Write those as in ${example}.`;
    throw new ExpressionError(message, on);
  });

  const { join, expect, reason } = step;
  return {
    actions: [{ kind: 'join', rows, joined, brought, terms, join, expect, reason }],
    fields: join === 'semi' || join === 'anti' ? scope.table.fields : both,
  };
}

export function sideOf(value: Typed, joined: Joined): JoinTerm['reads'] {
  const names = fieldNamesOf(value);
  if (!names.some((name) => joined.has(name))) return 'left';
  return names.every((name) => joined.has(name)) ? 'right' : 'both';
}

function termsOf(condition: Typed): Typed[] {
  const isAnd = condition.kind === 'call' && condition.name === 'and';
  return isAnd ? condition.args.flatMap(termsOf) : [condition];
}

/** What fails for a pair of rows could reject neither, and the pair would be dropped unseen. */
function refuseFailingPair(on: Typed, joined: Joined): void {
  const canFail = (node: Typed): boolean => {
    if (node.kind === 'convert') return node.value.type === 'text' && !node.isLenient;
    return node.kind === 'call' && node.name !== 'abs' && !!SIGNATURES[node.name].canFail;
  };
  const failing = nodesOf(on).find((node) => canFail(node) && sideOf(node, joined) === 'both');
  if (!failing) return;
  throw new ExpressionError(
    'This calculates with fields of both tables. Keep each table on its own side of the comparison, or filter after the join.',
    failing,
  );
}
