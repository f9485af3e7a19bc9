import { Button, Menu, useMantineColorScheme } from '@mantine/core';
import { ChevronDown, SunMoon } from 'lucide-react';
import { type ReactNode, useMemo } from 'react';
import { type Command, useCommands } from '../commands/command.ts';
import { CommandItems } from '../commands/command-controls.tsx';
import logo from './logo.svg';

export function MainMenu(): ReactNode {
  useThemeCommand();
  return (
    <Menu position="bottom-start" width={280}>
      <Menu.Target>
        <Button aria-label="Main menu" variant="subtle" color="gray" px={6} flex="none">
          <img src={logo} alt="" width={20} height={20} style={{ marginRight: 4 }} />
          <ChevronDown />
        </Button>
      </Menu.Target>
      <Menu.Dropdown>
        <CommandItems only={({ id }) => id === 'go-to-start'} />
        <Menu.Divider />
        <CommandItems only={({ group }) => group === 'Project'} />
        <Menu.Divider />
        <CommandItems only={({ id }) => id === 'palette' || id === 'theme'} />
      </Menu.Dropdown>
    </Menu>
  );
}

function useThemeCommand(): void {
  // Without `keepTransitions`, Mantine writes a style element that the page's policy may refuse.
  const { toggleColorScheme } = useMantineColorScheme({ keepTransitions: true });
  const commands = useMemo(
    (): Command[] => [
      {
        id: 'theme',
        label: 'Switch between light and dark',
        group: 'View',
        icon: SunMoon,
        run: toggleColorScheme,
      },
    ],
    [toggleColorScheme],
  );
  useCommands(commands);
}
