import { listedExpressions, type Sentence, sentence } from '../sentence.ts';
import type { Incremental } from './incremental.ts';

const DELETED = {
  keep: 'stays as it is',
  delete: 'is removed',
  flag: 'stays, flagged as voided',
};

/** What a later run does with the table's rows. `deleted` is the policy in force. */
export function incrementalSentence(
  incremental: Incremental,
  deleted = incremental.deleted ?? 'keep',
): Sentence {
  const { per, voidedWhen, voided = 'delete' } = incremental;
  const units =
    per.length > 0
      ? sentence` All rows with the same ${listedExpressions(per)} are replaced together.`
      : [];
  const voiding =
    voidedWhen === undefined
      ? []
      : sentence` If ${{ expression: voidedWhen }}, the row ${DELETED[voided]}.`;
  return [
    ...sentence`The table keeps its rows, and each run ${changeClause(incremental)}.`,
    ...units,
    ...voiding,
    ` A row that the source no longer has ${DELETED[deleted]}.`,
  ];
}

function changeClause({ by, columns }: Incremental): Sentence {
  if (by === 'keys') return ['compares all rows of the source with them, and writes what differs'];
  const stamp =
    columns.length > 1
      ? ['the greatest of ', ...listedExpressions(columns)]
      : listedExpressions(columns);
  return by === 'audit'
    ? ['takes the rows that are new or changed, going by ', ...stamp]
    : ['takes the latest version of each, going by ', ...stamp];
}
