import { Button, Divider, Group, UnstyledButton } from '@mantine/core';
import { Maximize2 } from 'lucide-react';
import type { ReactNode } from 'react';
import { defaultMappingId, type TableMapping } from '../../../../spec/mapping/spec.ts';
import { CommandButton } from '../../../commands/command-controls.tsx';
import { OfferList } from '../../../suggest/offer-list.tsx';
import { DetailsTitle } from '../../../widgets/details-title.tsx';
import { formatCount } from '../../../widgets/figures.ts';
import { Later } from '../../../widgets/later.tsx';
import { Section } from '../../../widgets/section.tsx';
import { openMapping } from '../../open-mapping.ts';
import { RowRules } from '../../rules/row-rules.tsx';
import type { Scene } from '../../scene.ts';
import { showPlace } from '../../show-place.ts';
import { unmappedRequired } from '../../unmapped-required.ts';
import { ArrowEndsInput } from '../arrow-ends-input.tsx';
import classes from '../details.module.css';
import { CommentInput, CompleteInput, LogicInput } from '../notes-inputs.tsx';
import { PairName } from '../pair-name.tsx';
import { ProblemNotes } from '../problem-notes.tsx';

export function MappingDetails({
  scene,
  mapping,
}: {
  scene: Scene;
  mapping: TableMapping;
}): ReactNode {
  const { id, from, to } = mapping;
  const { spec } = scene;
  const place = { kind: 'mapping', mapping: id } as const;
  const isOpen = scene.mapping !== undefined;
  const missing = unmappedRequired(scene.resolved.get(id));
  const mapped = (scene.resolved.get(id)?.mapping ?? mapping).fields.length;
  // The missing fields are shown as buttons instead, and a step shows its own problems.
  const stepCount = mapping.steps?.length ?? 0;
  const problems = scene
    .problemsOf(id)
    .filter(({ missing, step = stepCount }) => !missing && step >= stepCount);

  return (
    <>
      <DetailsTitle
        kind="Table mapping"
        name={<PairName source={from} target={to} />}
        description={id === defaultMappingId(from, to) ? undefined : id}
      >
        <CompleteInput spec={spec} place={place} />
        {!isOpen && <CommandButton id="add-another-mapping" />}
        {!isOpen && <CommandButton id="delete-arrows" />}
      </DetailsTitle>
      {!isOpen && (
        <Button leftSection={<Maximize2 />} onClick={() => openMapping(id)}>
          {mapped > 0 ? `Open the fields (${formatCount(mapped)} mapped)` : 'Map the fields'}
        </Button>
      )}
      <LogicInput spec={spec} place={place} />
      <Later>
        <CommentInput spec={spec} place={place} />
        {missing.length > 0 && (
          <Section title="Required fields still unmapped">
            <Group gap={4}>
              {missing.map(({ name }) => (
                <UnstyledButton
                  key={name}
                  className={classes.chip}
                  onClick={() => showPlace({ kind: 'field', mapping: id, target: name })}
                >
                  {name}
                </UnstyledButton>
              ))}
            </Group>
          </Section>
        )}
        {isOpen && <OfferList />}
        <Divider />
        <RowRules scene={scene} mapping={mapping} />
        <ProblemNotes problems={problems} leadToFields />
        {!isOpen && <ArrowEndsInput scene={scene} id={id} />}
      </Later>
    </>
  );
}
