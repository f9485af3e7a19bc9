import { create } from 'zustand';
import { type AnySuggestion, WORTH_SHOWING } from '../../spec/suggest/suggestion.ts';
import type { Arrow } from '../map/canvas/board.ts';

/** A suggestion as the canvas has it. One without a source, such as a constant, is no arrow. */
export interface Offer {
  readonly id: string;
  readonly source?: string;
  readonly target?: string;
  readonly isDrawn: boolean;
  readonly suggestion: AnySuggestion;
}

/** Those of the board that is shown, and still open in the spec as it is now. */
export const useOffers = create<readonly Offer[]>(() => []);

/** Whether they are drawn. The details list them either way. */
export const useDrawsOffers = create<boolean>(() => true);

export function offersOf(suggestions: readonly AnySuggestion[]): Offer[] {
  const seen = new Set<string | undefined>();
  return suggestions.map((suggestion) => {
    const ends = endsOf(suggestion);
    const isBest = !seen.has(ends.source);
    seen.add(ends.source);
    const isLikely =
      'score' in suggestion &&
      (suggestion.confident || (isBest && suggestion.score >= WORTH_SHOWING));
    return {
      id: JSON.stringify([ends.source, ends.target, 'suggested']),
      ...ends,
      isDrawn: isLikely,
      suggestion,
    };
  });
}

function endsOf(suggestion: AnySuggestion): Pick<Offer, 'source' | 'target'> {
  if (!('mapping' in suggestion)) {
    return { source: suggestion.sourceTable, target: suggestion.targetTable };
  }
  return {
    source: 'sourceField' in suggestion ? suggestion.sourceField : undefined,
    target: suggestion.targetField,
  };
}

export function arrowsOf(offers: readonly Offer[]): Arrow[] {
  return offers.flatMap(({ id, source, target, isDrawn, suggestion }) => {
    if (!isDrawn || source === undefined || target === undefined) return [];
    return { id, source, target, state: suggestion.confident ? 'confident' : 'suggested' };
  });
}
