import { Group, SimpleGrid } from '@mantine/core';
import { memo } from 'react';
import { ShortcutHints } from '../../../commands/shortcuts.tsx';
import { Section } from '../../../widgets/section.tsx';
import { ArrowSample } from '../../canvas/arrow-edge.tsx';
import type { Arrow } from '../../canvas/board.ts';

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

export const Guide = memo(() => (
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
      <ShortcutHints hints={HOW_TO} />
    </Section>
  </>
));
