import type { SourceType } from './source-type.ts';

export const DATABASES = [] as const satisfies readonly SourceType[];
