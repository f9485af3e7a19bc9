import { Spotlight, type SpotlightActionData } from '@mantine/spotlight';
import { Search } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { type Command, isAvailable, runCommand, useCommandList } from './command.ts';
import { Shortcut } from './shortcuts.tsx';

/** What concerns the screen in view comes first. */
const GROUPS: readonly Command['group'][] = ['Map', 'Deliver', 'Project', 'Edit', 'View'];

function commandActions(): SpotlightActionData[] {
  return useCommandList
    .getState()
    .filter(isAvailable)
    .sort((a, b) => GROUPS.indexOf(a.group) - GROUPS.indexOf(b.group))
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
      styles={{ content: { border: '1px solid var(--edge)' }, actionLabel: { fontSize: 13 } }}
      attributes={{ content: { 'aria-label': 'Commands' } }}
      overlayProps={{ backgroundOpacity: 0.35, blur: 0 }}
      transitionProps={{ duration: 0 }}
      onSpotlightOpen={() => setActions(commandActions())}
      nothingFound="No command has that name."
      searchProps={{ leftSection: <Search />, placeholder: 'Type a command', size: 'md' }}
    />
  );
}
