import { Anchor, Text } from '@mantine/core';
import { memo, type ReactNode } from 'react';
import { findByName } from '../../../spec/mapping/find-by-name.ts';
import type { TableMapping } from '../../../spec/mapping/spec.ts';
import { runCommand } from '../../commands/command.ts';
import { FieldProfileView } from '../../report/field-profile.tsx';
import { useReport } from '../../report/use-report.ts';
import { DetailsTitle } from '../../widgets/details-title.tsx';
import type { Scene } from '../scene.ts';
import { BoxArrows } from './box-arrows.tsx';
import { FormatInput } from './format-input.tsx';
import { CommentInput } from './notes-inputs.tsx';
import { ProblemNotes } from './problem-notes.tsx';

interface SourceFieldProps {
  readonly scene: Scene;
  readonly mapping: TableMapping;
  readonly name: string;
}

export function SourceFieldDetails({ scene, mapping, name }: SourceFieldProps): ReactNode {
  const table = mapping.from;
  const field = findByName(findByName(scene.spec.source, table)?.fields ?? [], name);
  const problems = scene.problems.filter(
    ({ place }) => place.kind === 'source-field' && place.table === table && place.field === name,
  );
  return (
    <>
      <DetailsTitle kind="Source field" name={name} description={field?.description} />
      <BoxArrows scene={scene} box={{ side: 'source', name }} />
      <SourceValues table={table} field={name} />
      <CommentInput spec={scene.spec} place={{ kind: 'source-field', table, field: name }} />
      {field && <FormatInput key={name} table={table} field={field} />}
      <ProblemNotes problems={problems} />
    </>
  );
}

export const SourceValues = memo(({ table, field }: { table: string; field: string }) => {
  const { data, isFetching } = useReport();
  if (data || isFetching) return <FieldProfileView key={field} table={table} field={field} />;
  return (
    <Text size="xs" c="dimmed">
      Values come from the scan report, which is not here.{' '}
      <Anchor
        component="button"
        inherit
        underline="always"
        c="var(--accent)"
        onClick={() => runCommand('locate-report')}
      >
        Locate the report
      </Anchor>
    </Text>
  );
});
