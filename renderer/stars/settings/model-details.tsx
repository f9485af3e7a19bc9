import { Button, Group, Stack, Text, UnstyledButton } from '@mantine/core';
import { CircleAlert, Share2, WandSparkles } from 'lucide-react';
import type { ReactNode } from 'react';
import { counted } from '../../../spec/counted.ts';
import { describePlace } from '../../../spec/mapping/check/describe-place.ts';
import type { Problem } from '../../../spec/mapping/check/problem.ts';
import type { Spec } from '../../../spec/mapping/spec.ts';
import { checkModel } from '../../../spec/warehouse/check/check-model.ts';
import { editModel } from '../../../spec/warehouse/edits/edit-model.ts';
import { kindByName, withKindsByName } from '../../../spec/warehouse/edits/kinds-by-name.ts';
import { isWarehouse, type Star } from '../../../spec/warehouse/stars.ts';
import { ShortcutHints } from '../../commands/shortcuts.tsx';
import { NameInput } from '../../forms/name-input.tsx';
import details from '../../map/details/details.module.css';
import { edit } from '../../project/project.ts';
import { plainModelOf } from '../../project/target-model.ts';
import { DetailsTitle } from '../../widgets/details-title.tsx';
import { FirstFew } from '../../widgets/first-few.tsx';
import { Section } from '../../widgets/section.tsx';
import { KIND_ICONS } from '../kind-icons.ts';
import { showStars, useStars } from '../stars-state.ts';
import { ModelHome } from './model-home.tsx';

const HOW_TO: readonly [string, string][] = [
  ['Go to the selected table’s settings', 'E'],
  ['Switch between mappings and stars', 'V'],
];

/** The model as a whole, while no table is selected. */
export function ModelDetails({ spec, stars }: { spec: Spec; stars: readonly Star[] }): ReactNode {
  const model = plainModelOf(spec.target);
  const isEditable = typeof spec.target !== 'string';
  const named = isEditable ? model.tables.filter((table) => kindByName(table, model)) : [];
  return (
    <>
      <DetailsTitle
        kind={`Target model, ${counted(model.tables.length, 'table')}`}
        name={model.name}
        description={
          isWarehouse(model)
            ? 'Select a table to see and change its settings.'
            : 'No table has a kind yet. Select one, and make it a fact or a dimension.'
        }
      />
      <ModelHome spec={spec} />
      {named.length > 0 && (
        <Button
          leftSection={<WandSparkles />}
          onClick={() => edit((it) => editModel(it, withKindsByName))}
        >
          Take the kinds of {counted(named.length, 'table')} from the names
        </Button>
      )}
      {isEditable && (
        <NameInput
          label="Name of the model"
          value={model.name}
          taken={[]}
          onRename={(name) => edit((it) => editModel(it, (before) => ({ ...before, name })))}
        />
      )}
      <ModelProblems problems={checkModel(model)} />
      <StarList stars={stars} />
      <Guide />
    </>
  );
}

function ModelProblems({ problems }: { readonly problems: readonly Problem[] }): ReactNode {
  if (problems.length === 0) return null;
  return (
    <Section title="Problems" aside={problems.length}>
      <FirstFew items={problems} atFirst={5}>
        {({ place, message }, at) => (
          <UnstyledButton
            key={at}
            className={details.row}
            onClick={() =>
              'table' in place && showStars(place.table, 'field' in place ? place.field : undefined)
            }
          >
            <CircleAlert color="var(--danger)" />
            <span>
              <Text span inherit fw={600}>
                {describePlace(place)}:
              </Text>{' '}
              {message}
            </span>
          </UnstyledButton>
        )}
      </FirstFew>
    </Section>
  );
}

function StarList({ stars }: { readonly stars: readonly Star[] }): ReactNode {
  if (stars.length === 0) return null;
  return (
    <Section title="Stars">
      <FirstFew items={stars}>
        {({ fact, tables }) => (
          <UnstyledButton
            key={fact.name}
            className={details.row}
            onClick={() => useStars.setState({ star: fact.name })}
          >
            <KIND_ICONS.fact color="var(--accent)" />
            {fact.name}
            <span className={details.aside}>{counted(tables.length, 'table')}</span>
          </UnstyledButton>
        )}
      </FirstFew>
    </Section>
  );
}

function Guide(): ReactNode {
  return (
    <Section title="How to read it">
      <Stack gap={6} fz="xs" c="dimmed">
        <div>
          An arrow is a reference. Select a table to see the fields that make its references. The
          arrow keys go from table to table.
        </div>
        <div>A dashed table is made from the fact above it.</div>
        <Group gap={6} wrap="nowrap">
          <Share2 /> The number of stars that share a table.
        </Group>
        <ShortcutHints hints={HOW_TO} />
      </Stack>
    </Section>
  );
}
