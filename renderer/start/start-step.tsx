import { Box, Group, SimpleGrid, Stack, Text, Title, UnstyledButton } from '@mantine/core';
import { FolderOpen, type LucideIcon, ScanSearch, Sparkles } from 'lucide-react';
import type { ReactNode } from 'react';
import { runCommand } from '../commands/command.ts';
import { spellShortcut } from '../commands/shortcuts.tsx';
import logo from '../shell/logo.svg';
import { RecentFiles, UnsavedWork } from './file-lists.tsx';
import classes from './start.module.css';

const WAYS_IN: readonly { command: string; icon: LucideIcon; title: string; text: string }[] = [
  {
    command: 'go-to-source',
    icon: ScanSearch,
    title: 'Scan a source',
    text: 'Profile your data, and get a report that is safe to send.',
  },
  {
    command: 'open',
    icon: FolderOpen,
    title: 'Open a file',
    text: 'A spec, a scan report or a Rabbit-in-a-Hat file.',
  },
  {
    command: 'open-example',
    icon: Sparkles,
    title: 'Open the example',
    text: 'A small synthetic clinic, scanned and mapped to the OMOP CDM.',
  },
];

export function StartStep(): ReactNode {
  return (
    <Box h="100%" style={{ overflowY: 'auto' }}>
      <Stack maw={760} mx="auto" px="lg" pt="9vh" pb="xl" gap="xl">
        <Group wrap="nowrap">
          <img src={logo} alt="" width={48} height={48} />
          <div>
            <Title order={1}>Warren</Title>
            <Text c="dimmed">From an unknown health database to a documented, running load.</Text>
          </div>
        </Group>
        <Stack gap="sm">
          <SimpleGrid cols={3} spacing="sm">
            {WAYS_IN.map(({ command, icon: Icon, title, text }) => (
              <UnstyledButton
                key={command}
                className={classes.card}
                onClick={() => runCommand(command)}
              >
                <Icon />
                <Text span fw={600}>
                  {title}
                </Text>
                <Text span size="xs" c="dimmed">
                  {text}
                </Text>
              </UnstyledButton>
            ))}
          </SimpleGrid>
          <Text size="xs" c="dimmed">
            You can also drop a file on this window. {spellShortcut('mod+K')} lists every command.
          </Text>
        </Stack>
        <UnsavedWork />
        <RecentFiles />
      </Stack>
    </Box>
  );
}
