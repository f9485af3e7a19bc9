import { Divider, Text } from '@mantine/core';
import type { ReactNode } from 'react';
import { findFieldMapping } from '../../../../spec/mapping/find-mapping.ts';
import { hasNotes } from '../../../../spec/mapping/notes.ts';
import type { MappingPlace } from '../../../../spec/mapping/place.ts';
import type { TableMapping } from '../../../../spec/mapping/spec.ts';
import { findByName } from '../../../../spec/names/find-by-name.ts';
import { sentenceText } from '../../../../spec/sentence.ts';
import { fillSentence } from '../../../../spec/warehouse/field-sentences.ts';
import { takesNoRule } from '../../../../spec/warehouse/filled-by-warren.ts';
import { CommandButton } from '../../../commands/command-controls.tsx';
import { DetailsTitle } from '../../../widgets/details-title.tsx';
import { Later } from '../../../widgets/later.tsx';
import { fieldArrowId, problemsOfField } from '../../boards/field-board.ts';
import { targetTableOf } from '../../map-context.ts';
import { ConceptPicker } from '../../rules/concept-picker.tsx';
import { RuleEditor } from '../../rules/rule-editor.tsx';
import type { Scene } from '../../scene.ts';
import { shownInput, sourceFieldBehind } from '../../shown-source.ts';
import { ArrowEndsInput } from '../arrow-ends-input.tsx';
import { BoxArrows } from '../box-arrows.tsx';
import { CommentInput, CompleteInput, LogicInput } from '../notes-inputs.tsx';
import { PairName } from '../pair-name.tsx';
import { ProblemNotes } from '../problem-notes.tsx';
import { SourceValues } from './source-values.tsx';
import { TargetFacts } from './target-facts.tsx';

interface TargetFieldProps {
  readonly scene: Scene;
  readonly mapping: TableMapping;
  readonly target: string;
  /** Given where one of the field's arrows is selected. */
  readonly source?: string;
}

/**
 * A target field and an arrow into it share one view: typing an expression can take the selected
 * arrow away, and the editor must stay under the user's hands when it does.
 */
export function TargetFieldDetails({
  scene,
  mapping,
  target,
  source,
}: TargetFieldProps): ReactNode {
  const { spec } = scene;
  const table = targetTableOf(scene, mapping);
  const field = findByName(table?.fields ?? [], target);
  const mapped = findFieldMapping(mapping, target);
  const arrow = mapped?.arrows.find((each) => each.source === source);
  const ends = arrow && { source: arrow.source, target };
  const place: MappingPlace = ends
    ? { kind: 'arrow', mapping: mapping.id, ...ends }
    : { kind: 'field', mapping: mapping.id, target };
  const problems = scene.problemsOf(mapping.id);
  const concepts = field && <ConceptPicker mapping={mapping} field={field} />;
  const origin = ends && sourceFieldBehind(scene, shownInput(scene, mapping), ends.source);
  const hasRule = mapped && (mapped.rule || mapped.arrows.length > 0);
  const howWarrenFills = table && field && !hasRule && fillSentence(field, table, scene.model);
  const isLeftToWarren = howWarrenFills && (takesNoRule(field, table) || table.kind === 'bridge');
  const ownsNotes = arrow || !mapped?.arrows.length || hasNotes(mapped);

  return (
    <>
      <DetailsTitle
        kind={ends ? 'Field mapping' : 'Target field'}
        name={ends ? <PairName {...ends} /> : target}
        description={ends ? undefined : field?.description}
      >
        {ownsNotes && <CompleteInput spec={spec} place={place} />}
        {ends && <CommandButton id="delete-arrows" />}
      </DetailsTitle>
      {!ends && table && field && <TargetFacts model={scene.model} table={table} field={field} />}
      {howWarrenFills && (
        <Text size="xs" role="note">
          {isLeftToWarren ? 'Warren fills it.' : 'Without a rule, Warren fills it.'}{' '}
          {sentenceText(howWarrenFills)}
        </Text>
      )}
      {!ends && !isLeftToWarren && (
        <BoxArrows scene={scene} box={{ side: 'target', name: target }} />
      )}
      {!isLeftToWarren && (
        <RuleEditor
          key={`${mapping.id} ${target}`}
          scene={scene}
          mapping={mapping}
          target={target}
          field={field}
        />
      )}
      <ProblemNotes problems={problemsOfField(problems, target)} />
      <LogicInput spec={spec} place={place} />
      {!ends && <Later>{concepts}</Later>}
      <CommentInput spec={spec} place={place} />
      {!ends && field && (
        <CommentInput
          spec={spec}
          label={`Comment for every mapping into ${mapping.to}`}
          place={{ kind: 'target-field', table: mapping.to, field: target }}
        />
      )}
      {ends && (
        <Later>
          {concepts}
          <ArrowEndsInput scene={scene} id={fieldArrowId(ends)} />
          {origin && <Divider label={`${ends.source} in the source`} labelPosition="left" />}
          {origin && <SourceValues table={origin.table} field={origin.field.name} />}
        </Later>
      )}
    </>
  );
}
