import { SegmentedControl } from '@mantine/core';
import { Waypoints } from 'lucide-react';
import { memo } from 'react';
import type { Command } from '../commands/command.ts';
import { useProject } from '../project/project.ts';
import { canHaveStars, showMappings, showStars, useStars } from './stars-state.ts';

export const STARS_COMMANDS: readonly Command[] = [
  {
    id: 'switch-view',
    label: 'Switch between mappings and stars',
    group: 'Map',
    icon: Waypoints,
    shortcuts: ['V'],
    isAvailable(): boolean {
      const { spec } = useProject.getState();
      return spec !== undefined && canHaveStars(spec);
    },
    run: () => (useStars.getState().isOn ? showMappings() : showStars()),
  },
];

export const ViewChoice = memo(() => {
  const isOn = useStars((state) => state.isOn);
  return (
    <SegmentedControl
      aria-label="View"
      flex="none"
      data={['Mappings', 'Stars']}
      value={isOn ? 'Stars' : 'Mappings'}
      onChange={(view) => (view === 'Stars' ? showStars() : showMappings())}
    />
  );
});
