import type { ReactNode } from 'react';
import { problemsAt } from '../../../../spec/mapping/check/problem.ts';
import type { SourceField, TableMapping } from '../../../../spec/mapping/spec.ts';
import { findByName } from '../../../../spec/names/find-by-name.ts';
import { DetailsTitle } from '../../../widgets/details-title.tsx';
import { Facts } from '../../../widgets/facts.tsx';
import { Later } from '../../../widgets/later.tsx';
import type { Scene } from '../../scene.ts';
import { shownInput, sourceFieldBehind } from '../../shown-source.ts';
import { BoxArrows } from '../box-arrows.tsx';
import { CommentInput } from '../notes-inputs.tsx';
import { OptionalInput } from '../optional-input.tsx';
import { ProblemNotes } from '../problem-notes.tsx';
import { FormatInput } from './format-input.tsx';
import { SourceValues } from './source-values.tsx';

interface SourceFieldProps {
  readonly scene: Scene;
  readonly mapping: TableMapping;
  readonly name: string;
}

export function SourceFieldDetails({ scene, mapping, name }: SourceFieldProps): ReactNode {
  const input = shownInput(scene, mapping);
  const origin = sourceFieldBehind(scene, input, name);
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
  const place = { kind: 'source-field', table, field: name } as const;
  return (
    <>
      <SourceValues table={table} field={name} />
      <CommentInput spec={scene.spec} place={place} />
      <FormatInput key={name} table={table} field={field} />
      <Later>
        <OptionalInput place={{ table, field: name }} item={field} />
      </Later>
      <ProblemNotes problems={problemsAt(scene.problems, place)} />
    </>
  );
}
