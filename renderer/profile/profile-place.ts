import { create } from 'zustand';
import { onAnotherProject } from '../project/project.ts';

interface ProfilePlace {
  readonly search: string;
  readonly table?: string;
  readonly field?: string;
}

/** Outside the components, so that the user's place survives a visit to another step. */
export const useProfilePlace = create<ProfilePlace>(() => ({ search: '' }));

onAnotherProject(() => useProfilePlace.setState({ search: '' }, true));
