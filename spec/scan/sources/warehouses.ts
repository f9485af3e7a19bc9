import type { SourceType } from './source-type.ts';

export const WAREHOUSES = [] as const satisfies readonly SourceType[];
