import { vi } from 'vitest';

/** Tries until nothing is thrown. Vitest's own limit of a second is too short for a busy machine. */
export function until(check) {
  return vi.waitFor(check, { timeout: 100_000 });
}
