import { Spotlight, type SpotlightActionData } from '@mantine/spotlight';
import { Search } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { isAvailable, runCommand, useCommandList } from './command.ts';
import { Shortcut } from './shortcuts.tsx';

function commandActions(): SpotlightActionData[] {
  return useCommandList
    .getState()
    .filter(isAvailable)
    .map(({ id, label, group, icon: Icon, shortcuts }) => ({
      id,
      label,
      group,
      leftSection: Icon && <Icon />,
      rightSection: <Shortcut keys={shortcuts?.[0]} />,
      onClick: () => runCommand(id),
    }));
}

export function Palette(): ReactNode {
  const [actions, setActions] = useState<SpotlightActionData[]>([]);
  return (
    <Spotlight
      actions={actions}
      shortcut={null}
      lockScroll={false}
      scrollable
      onSpotlightOpen={() => setActions(commandActions())}
      nothingFound="No command has that name."
      searchProps={{ leftSection: <Search />, placeholder: 'Type a command', size: 'md' }}
    />
  );
}
