import { create } from 'zustand';

export const STEPS = ['source', 'profile', 'map', 'deliver'] as const;
export type Step = (typeof STEPS)[number] | 'start';

export const STEP_TITLES: Readonly<Record<Step, string>> = {
  start: 'Start',
  source: 'Source',
  profile: 'Profile',
  map: 'Map',
  deliver: 'Deliver',
};

export const useStep = create<Step>(() => 'start');

export function goToStep(step: Step): void {
  useStep.setState(step, true);
}
