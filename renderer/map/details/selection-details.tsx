import { Button, Stack, Text } from '@mantine/core';
import type { ReactNode } from 'react';
import { counted } from '../../../spec/counted.ts';
import { isAvailable, runCommand, useCommandList } from '../../commands/command.ts';
import { Shortcut } from '../../commands/shortcuts.tsx';
import { DetailsTitle } from '../../widgets/details-title.tsx';
import { arrowsInFocus, type Selection } from '../canvas/selection.ts';
import type { Scene } from '../scene.ts';

const FOR_SEVERAL = [
  'make-mappings',
  'remove-mappings',
  'mark-complete',
  'mark-incomplete',
  'hide',
  'unhide',
];

export function SelectionDetails({
  scene,
  selection,
}: {
  scene: Scene;
  selection: Selection;
}): ReactNode {
  const { noun, arrows } = scene.board;
  const commands = useCommandList().filter(
    (each) => FOR_SEVERAL.includes(each.id) && isAvailable(each),
  );
  const parts = [
    [selection.source.length, `source ${noun}`],
    [selection.target.length, `target ${noun}`],
    [selection.arrows.length, 'arrow'],
  ] as const;
  const name = parts.flatMap(([count, word]) => (count > 0 ? counted(count, word) : [])).join(', ');
  const covered = arrowsInFocus(selection, arrows).length;

  return (
    <>
      <DetailsTitle kind="Selection" name={name} />
      <Text size="xs" c="dimmed">
        {covered > 0 && `It covers ${counted(covered, 'arrow')}. `}
        “Make mappings” draws an arrow from each selected source to each selected target.
      </Text>
      <Stack gap={6}>
        {commands.map(({ id, label, shortcuts }) => (
          <Button
            key={id}
            justify="space-between"
            rightSection={<Shortcut keys={shortcuts?.[0]} />}
            onClick={() => runCommand(id)}
          >
            {label}
          </Button>
        ))}
      </Stack>
    </>
  );
}
