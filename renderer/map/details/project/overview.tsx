import { Group, SimpleGrid, Text, TextInput, UnstyledButton } from '@mantine/core';
import { CircleAlert } from 'lucide-react';
import { memo, type ReactNode } from 'react';
import { Shortcut } from '../../../commands/shortcuts.tsx';
import { edit } from '../../../project/project.ts';
import { DetailsTitle } from '../../../widgets/details-title.tsx';
import { Facts } from '../../../widgets/facts.tsx';
import { formatCount } from '../../../widgets/figures.ts';
import { FirstFew } from '../../../widgets/first-few.tsx';
import { Later } from '../../../widgets/later.tsx';
import { Section } from '../../../widgets/section.tsx';
import { ArrowSample } from '../../canvas/arrow-edge.tsx';
import type { Arrow, Box } from '../../canvas/board.ts';
import type { Scene } from '../../scene.ts';
import { showPlace } from '../../show-place.ts';
import { unmappedRequired } from '../../unmapped-required.ts';
import classes from '../details.module.css';
import { PairName } from '../pair-name.tsx';
import { LoadSettings } from './load-settings.tsx';

/** The project as a whole, while nothing is selected. */
export function Overview({ scene }: { readonly scene: Scene }): ReactNode {
  const { spec, board } = scene;
  const fieldArrows = spec.mappings.flatMap(({ fields }) => fields.flatMap(({ arrows }) => arrows));
  const share = <Item,>(
    items: readonly Item[],
    test: (item: Item) => boolean,
    word: string,
  ): string => `${formatCount(items.filter(test).length)} of ${formatCount(items.length)} ${word}`;
  const mapped = (boxes: readonly Box[]): string => share(boxes, (box) => box.isMapped, 'mapped');

  return (
    <>
      <DetailsTitle kind="Project" name="Overview" />
      <TextInput
        label="Title"
        placeholder="Heads the documents"
        value={spec.title}
        onChange={({ target }) =>
          edit((before) => ({ ...before, title: target.value }), { typing: 'title' })
        }
      />
      <Section title="Progress">
        <Facts
          facts={{
            'Source tables': mapped(board.boxes.source),
            'Target tables': mapped(board.boxes.target),
            'Table mappings': share(spec.mappings, (each) => each.completed, 'complete'),
            'Field mappings': share(fieldArrows, (each) => each.completed, 'complete'),
          }}
        />
      </Section>
      <MissingFields scene={scene} />
      <Later>
        <LoadSettings scene={scene} />
        <Guide />
      </Later>
    </>
  );
}

function MissingFields({ scene }: { readonly scene: Scene }): ReactNode {
  const lacking = scene.spec.mappings
    .map((mapping) => ({
      mapping,
      fields: unmappedRequired(scene.resolved.get(mapping.id)),
    }))
    .filter(({ fields }) => fields.length > 0);
  if (lacking.length === 0) return null;
  return (
    <Section title="Required fields still unmapped">
      <FirstFew items={lacking} atFirst={5}>
        {({ mapping: { id, from, to }, fields }) => (
          <UnstyledButton
            key={id}
            className={classes.row}
            onClick={() => showPlace({ kind: 'field', mapping: id, target: fields[0]?.name ?? '' })}
          >
            <CircleAlert color="var(--warning)" />
            <Text span inherit flex={1}>
              <PairName source={from} target={to} />
            </Text>
            <Text span inherit c="dimmed">
              {fields.length}
            </Text>
          </UnstyledButton>
        )}
      </FirstFew>
    </Section>
  );
}

const LEGEND: readonly [Arrow['state'], string][] = [
  ['open', 'In progress'],
  ['complete', 'Complete'],
  ['prose', 'Field needs a rule'],
  ['broken', 'Has an error'],
  ['suggested', 'Suggested'],
  ['confident', 'Confident'],
];

const HOW_TO: readonly [string, string][] = [
  ['Map: drag to a target, or select and press', 'Enter'],
  ['Open an arrow: double-click it, or press', 'Enter'],
  ['Go through the suggestions', 'S'],
  ['See every command', 'mod+K'],
];

const Guide = memo(() => (
  <>
    <Section title="Arrows">
      <SimpleGrid cols={2} spacing={6} verticalSpacing={6} fz="xs" c="dimmed">
        {LEGEND.map(([state, meaning]) => (
          <Group key={state} gap={8} wrap="nowrap">
            <ArrowSample state={state} />
            {meaning}
          </Group>
        ))}
      </SimpleGrid>
    </Section>
    <Section title="How to">
      {HOW_TO.map(([text, keys]) => (
        <Group key={text} justify="space-between" wrap="nowrap" fz="xs" c="dimmed">
          {text}
          <Shortcut keys={keys} />
        </Group>
      ))}
    </Section>
  </>
));
