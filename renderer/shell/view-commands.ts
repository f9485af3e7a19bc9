import { spotlight } from '@mantine/spotlight';
import { ArrowRight, Command as CommandIcon } from 'lucide-react';
import type { Command } from '../commands/command.ts';
import { goToStep, STEP_TITLES, STEPS } from './step.ts';

export const VIEW_COMMANDS: readonly Command[] = [
  ...(['start', ...STEPS] as const).map(
    (step, index): Command => ({
      id: `go-to-${step}`,
      label: `Go to ${STEP_TITLES[step]}`,
      group: 'View',
      icon: ArrowRight,
      shortcuts: [`alt+${index}`],
      run: () => goToStep(step),
    }),
  ),
  {
    id: 'palette',
    label: 'Show all commands',
    group: 'View',
    icon: CommandIcon,
    shortcuts: ['mod+K'],
    run: spotlight.open,
  },
];
