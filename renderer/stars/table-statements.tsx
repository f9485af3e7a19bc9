import { Stack } from '@mantine/core';
import type { ReactNode } from 'react';
import { problemsOfTable } from '../../spec/mapping/check/problem.ts';
import { sentenceText } from '../../spec/sentence.ts';
import type { TargetModel, TargetTable } from '../../spec/target/target-model.ts';
import { checkModel } from '../../spec/warehouse/check/check-model.ts';
import { tableStatements } from '../../spec/warehouse/table-sentences.ts';
import { ProblemNotes } from '../map/details/problem-notes.tsx';
import { LinkButton } from '../widgets/link-button.tsx';
import { showStars } from './stars-state.ts';

/** A table's part in the warehouse, for the details of the mappings. */
export function TableStatements({
  table,
  model,
}: {
  table: TargetTable;
  model: TargetModel;
}): ReactNode {
  const problems = problemsOfTable(checkModel(model), table.name);
  return (
    <Stack gap={4} fz="xs" align="start">
      {tableStatements(table, model).map(({ label, sentence }, at) => (
        <div key={at}>
          <b>{label}.</b> {sentenceText(sentence)}
        </div>
      ))}
      <ProblemNotes problems={problems} />
      <LinkButton onClick={() => showStars(table.name)}>Its settings, in Stars</LinkButton>
    </Stack>
  );
}
