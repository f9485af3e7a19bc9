import { Loader } from '@mantine/core';
import type { ComponentType, ReactNode } from 'react';
import { type Command, useCommands } from '../commands/command.ts';
import { Palette } from '../commands/palette.tsx';
import { useShortcuts } from '../commands/use-shortcuts.ts';
import { DELIVER_COMMANDS } from '../deliver/deliver-commands.ts';
import { DeliverStep } from '../deliver/deliver-step.tsx';
import { MAKE_FAKE_DATA } from '../fake/fake-command.tsx';
import { MapStep } from '../map/map-step.tsx';
import { IMPORT_DICTIONARY } from '../profile/import-dictionary.ts';
import { ProfileStep } from '../profile/profile-step.tsx';
import { FileDrop } from '../project/file-drop.tsx';
import { useIsOpening } from '../project/opening/while-opening.ts';
import { PROJECT_COMMANDS } from '../project/project-commands.ts';
import { REFIT_COMMANDS } from '../refit/refit-commands.ts';
import { EXPORT_COMMAND } from '../riah/export-command.ts';
import { SourceStep } from '../source/source-step.tsx';
import { StartStep } from '../start/start-step.tsx';
import { FaultBoundary } from './fault-boundary.tsx';
import classes from './shell.module.css';
import { STEP_TITLES, type Step, useStep } from './step.ts';
import { TopBar } from './top-bar.tsx';
import { VIEW_COMMANDS } from './view-commands.ts';

const SCREENS: Readonly<Record<Step, ComponentType>> = {
  start: StartStep,
  source: SourceStep,
  profile: ProfileStep,
  map: MapStep,
  deliver: DeliverStep,
};

/** The commands that every step offers. A screen adds its own with `useCommands`. */
const COMMANDS: readonly Command[] = [
  ...PROJECT_COMMANDS,
  EXPORT_COMMAND,
  IMPORT_DICTIONARY,
  MAKE_FAKE_DATA,
  ...REFIT_COMMANDS,
  ...DELIVER_COMMANDS,
  ...VIEW_COMMANDS,
];

export function App(): ReactNode {
  const step = useStep();
  const isOpening = useIsOpening();
  const Screen = SCREENS[step];
  useCommands(COMMANDS);
  useShortcuts();

  return (
    <div className={classes.shell}>
      <TopBar />
      <main aria-label={STEP_TITLES[step]} inert={isOpening} className={classes.screen}>
        <FaultBoundary key={step}>
          <Screen />
        </FaultBoundary>
      </main>
      {isOpening && (
        <Loader size="sm" role="status" aria-label="Opening" className={classes.loader} />
      )}
      <Palette />
      <FileDrop />
    </div>
  );
}
