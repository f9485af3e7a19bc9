import { Anchor, Text } from '@mantine/core';
import { memo, type ReactNode } from 'react';
import type { SourceField, TableMapping } from '../../../../spec/mapping/spec.ts';
import { findByName } from '../../../../spec/names/find-by-name.ts';
import { runCommand } from '../../../commands/command.ts';
import { FieldProfileView } from '../../../report/field-profile.tsx';
import { useReport } from '../../../report/use-report.ts';
import { DetailsTitle } from '../../../widgets/details-title.tsx';
import { Facts } from '../../../widgets/facts.tsx';
import { Later } from '../../../widgets/later.tsx';
import type { Scene } from '../../scene.ts';
import { originOf, shownInput } from '../../shown-source.ts';
import { BoxArrows } from '../box-arrows.tsx';
import { CommentInput, OptionalInput } from '../notes-inputs.tsx';
import { ProblemNotes } from '../problem-notes.tsx';
import { FormatInput } from './format-input.tsx';

interface SourceFieldProps {
  readonly scene: Scene;
  readonly mapping: TableMapping;
  readonly name: string;
}

export function SourceFieldDetails({ scene, mapping, name }: SourceFieldProps): ReactNode {
  const input = shownInput(scene, mapping);
  const origin = originOf(scene, input, name);
  const isElsewhere = origin && (origin.table !== mapping.from || origin.field.name !== name);
  const kind = isElsewhere ? `Field ${origin.field.name} of ${origin.table}` : 'Source field';
  const type = findByName(input.fields, name)?.type;
  return (
    <>
      <DetailsTitle kind={kind} name={name} description={origin?.field.description} />
      <BoxArrows scene={scene} box={{ side: 'source', name }} />
      {origin ? <OwnField scene={scene} {...origin} /> : <Facts facts={{ Type: type }} />}
    </>
  );
}

/** What the spec and the report say of a field of the source itself. */
function OwnField({
  scene,
  table,
  field,
}: {
  scene: Scene;
  table: string;
  field: SourceField;
}): ReactNode {
  const { name } = field;
  const problems = scene.problems.filter(
    ({ place }) => place.kind === 'source-field' && place.table === table && place.field === name,
  );
  return (
    <>
      <SourceValues table={table} field={name} />
      <CommentInput spec={scene.spec} place={{ kind: 'source-field', table, field: name }} />
      <FormatInput key={name} table={table} field={field} />
      <Later>
        <OptionalInput place={{ table, field: name }} item={field} />
      </Later>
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
