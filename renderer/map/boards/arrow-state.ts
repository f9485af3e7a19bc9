import { isError, type Problem } from '../../../spec/mapping/check/problem.ts';
import type { Notes } from '../../../spec/mapping/spec.ts';
import type { Arrow } from '../canvas/board.ts';

/** An error shows through a completion mark. */
export function arrowState(
  notes: Notes,
  problems: readonly Problem[],
  canRun = true,
): Arrow['state'] {
  if (problems.some(isError)) return 'broken';
  if (notes.completed) return 'complete';
  return canRun ? 'open' : 'prose';
}
