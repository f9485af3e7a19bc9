import { UnstyledButton } from '@mantine/core';
import type { ReactNode } from 'react';
import logo from './logo.svg';
import classes from './shell.module.css';
import { goToStep, STEP_TITLES, STEPS, useStep } from './step.ts';

export function TopBar(): ReactNode {
  const current = useStep();
  return (
    <header className={classes.bar}>
      <img src={logo} alt="" width={20} height={20} />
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
    </header>
  );
}
