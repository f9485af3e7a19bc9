import { Button, Group, UnstyledButton } from '@mantine/core';
import type { ReactNode } from 'react';
import { useStore } from 'zustand';
import { runCommand } from '../commands/command.ts';
import { CommandButton } from '../commands/command-controls.tsx';
import { isUnsaved, useProject } from '../project/project.ts';
import { MainMenu } from './main-menu.tsx';
import { ProjectStatus } from './project-status.tsx';
import classes from './shell.module.css';
import { goToStep, STEP_TITLES, STEPS, useStep } from './step.ts';

export function TopBar(): ReactNode {
  const current = useStep();
  return (
    <header className={classes.bar}>
      <Group gap={8} wrap="nowrap">
        <MainMenu />
        <ProjectStatus />
      </Group>
      <nav aria-label="Steps" className={classes.steps}>
        {STEPS.map((step, index) => (
          <UnstyledButton
            key={step}
            className={classes.step}
            aria-current={step === current ? 'step' : undefined}
            onClick={() => goToStep(step)}
          >
            <span aria-hidden>{index + 1}</span>
            {STEP_TITLES[step]}
          </UnstyledButton>
        ))}
      </nav>
      <Actions />
    </header>
  );
}

function Actions(): ReactNode {
  const isOpen = useProject((project) => project.spec !== undefined);
  const unsaved = useProject(isUnsaved);
  const canUndo = useStore(useProject.temporal, ({ pastStates }) => pastStates.length > 0);
  const canRedo = useStore(useProject.temporal, ({ futureStates }) => futureStates.length > 0);
  return (
    <Group gap={2} wrap="nowrap" justify="end">
      {isOpen && <CommandButton id="undo" disabled={!canUndo} />}
      {isOpen && <CommandButton id="redo" disabled={!canRedo} />}
      <CommandButton id="palette" />
      {isOpen && (
        <Button ml={8} variant={unsaved ? 'filled' : 'default'} onClick={() => runCommand('save')}>
          Save
        </Button>
      )}
    </Group>
  );
}
