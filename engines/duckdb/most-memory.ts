import { totalmem } from 'node:os';

/** The most that DuckDB ever gets: half of the machine's memory, or of its container's. */
export const MOST_BYTES = Math.floor(
  Math.min(totalmem(), process.constrainedMemory() || Number.POSITIVE_INFINITY) / 2,
);
