import { create } from 'zustand';
import { useProject } from '../project/project.ts';

interface ProfilePlace {
  readonly search: string;
  readonly table?: string;
  readonly field?: string;
}

/** Outside the components, so that the user's place survives a visit to another step. */
export const usePlace = create<ProfilePlace>(() => ({ search: '' }));

useProject.subscribe((project, before) => {
  if (project.id !== before.id) usePlace.setState({ search: '' }, true);
});
