import { modals } from '@mantine/modals';
import { Dices } from 'lucide-react';
import type { Command } from '../commands/command.ts';
import { useProject } from '../project/project.ts';
import { FakeForm, fakeJob } from './fake-form.tsx';

export const MAKE_FAKE_DATA: Command = {
  id: 'make-fake-data',
  label: 'Make fake data…',
  group: 'Project',
  icon: Dices,
  isAvailable: () => useProject.getState().reportPath !== undefined,
  run: () => {
    // A run goes on while the dialog is closed, and shows again with it.
    if (fakeJob.useState.getState().status !== 'running') fakeJob.reset();
    modals.open({ title: 'Make fake data', size: 560, children: <FakeForm /> });
  },
};
