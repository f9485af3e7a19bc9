import { PROJECT_FILES } from './project-files.ts';
import { SOURCES } from './sources.ts';
import { SPECS } from './specs.ts';

// Each trial makes an input of any size. `past` and `under` are the sizes to try where the limit
// and one more will not do. `within` makes another input for the lower side, `triedWith` names
// a trial whose input reaches this limit too, and `caps` are a trial's own.
export const TRIALS = { ...SOURCES, ...PROJECT_FILES, ...SPECS };
