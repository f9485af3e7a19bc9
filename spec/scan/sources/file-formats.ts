import type { SourceType } from './source-type.ts';

export const FILE_FORMATS = [] as const satisfies readonly SourceType[];
