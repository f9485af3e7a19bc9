import { Button, Center, Group, Stack, Text, Title } from '@mantine/core';
import type { ReactNode } from 'react';
import { runCommand } from '../commands/command.ts';
import { goToStep } from '../shell/step.ts';

interface NeedsProjectProps {
  readonly title?: string;
}

/** What a step shows while there is nothing for it to work on. */
export function NeedsProject({ title = 'No project is open' }: NeedsProjectProps): ReactNode {
  return (
    <Center h="100%" pb={80}>
      <Stack align="center" gap="xs" maw={520}>
        <Title order={1}>{title}</Title>
        <Text c="dimmed">
          Scan a source, or open a scan report or a spec that you already have.
        </Text>
        <Group gap="xs" mt="xs">
          <Button onClick={() => goToStep('source')}>Scan a source</Button>
          <Button variant="filled" onClick={() => runCommand('open')}>
            Open…
          </Button>
        </Group>
      </Stack>
    </Center>
  );
}
