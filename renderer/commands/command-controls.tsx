import { Menu, Text } from '@mantine/core';
import { memo, type ReactNode } from 'react';
import { IconButton } from '../widgets/icon-button.tsx';
import { type Command, isAvailable, runCommand, useCommandList } from './command.ts';
import { spellShortcut } from './shortcuts.tsx';

interface CommandButtonProps {
  readonly id: string;
  readonly disabled?: boolean;
}

/** A command's icon as a button, whose tip teaches the shortcut. */
export const CommandButton = memo(({ id, disabled }: CommandButtonProps) => {
  const command = useCommandList((all) => all.find((each) => each.id === id));
  if (!command?.icon) return null;
  const [keys] = command.shortcuts ?? [];
  return (
    <IconButton
      icon={command.icon}
      label={command.label}
      hint={keys && spellShortcut(keys)}
      disabled={disabled}
      onClick={() => runCommand(id)}
    />
  );
});

export function CommandItems({
  only,
}: {
  readonly only: (command: Command) => boolean;
}): ReactNode {
  return useCommandList()
    .filter(only)
    .map((command) => {
      const { id, label, icon: Icon, shortcuts: [keys] = [] } = command;
      return (
        <Menu.Item
          key={id}
          disabled={!isAvailable(command)}
          leftSection={Icon && <Icon />}
          rightSection={
            keys && (
              <Text size="xs" c="dimmed" ml="lg">
                {spellShortcut(keys)}
              </Text>
            )
          }
          onClick={() => runCommand(id)}
        >
          {label}
        </Menu.Item>
      );
    });
}
