import { limitAsync } from 'es-toolkit/promise';
import { useEffect, useLayoutEffect, useMemo, useState } from 'react';
import type { Spec } from '../../spec/mapping/spec.ts';
import { isStillOpen } from '../../spec/suggest/dismissal.ts';
import { suggestFields } from '../../spec/suggest/suggest-fields.ts';
import type { AnySuggestion } from '../../spec/suggest/suggestion.ts';
import { host } from '../api/host.ts';
import { useSearchedVocabulary } from '../concepts/use-concepts.ts';
import type { Board } from '../map/canvas/board.ts';
import { useStableItems } from '../map/canvas/use-stable-items.ts';
import type { Scene } from '../map/scene.ts';
import { specChanges } from '../project/drafts/spec-changes.ts';
import { useProject } from '../project/project.ts';
import { modelOf } from '../project/target-model.ts';
import { useReport } from '../report/use-report.ts';
import { whenPaused } from '../widgets/when-paused.ts';
import { arrowsOf, offersOf, useDrawsOffers, useOffers } from './offers.ts';
import { useEvidence } from './use-evidence.ts';

type Suggestions = readonly AnySuggestion[];

// Suggestions are made once the edits pause, so that no edit waits for them.
const FIELD_PAUSE_MS = 200;
const TABLE_PAUSE_MS = 400;
const NONE: Suggestions = [];

/** The scene's board with its suggested arrows. It also keeps `useOffers` up to date. */
export function useSuggestedBoard(scene: Scene): Board {
  const { spec, mapping, board } = scene;
  const fields = useFieldSuggestions(scene);
  const tables = useTableSuggestions(spec, !mapping);
  const made = mapping ? fields : tables;
  const all = useMemo(() => offersOf(made), [made]);
  // What an edit has settled goes at once.
  const offers = useStableItems(
    useMemo(() => {
      const isOpen = isStillOpen(spec);
      return all.filter(({ suggestion }) => isOpen(suggestion));
    }, [all, spec]),
  );
  useLayoutEffect(() => useOffers.setState(offers, true), [offers]);

  const isDrawn = useDrawsOffers();
  const suggested = useMemo(() => (isDrawn ? arrowsOf(offers) : []), [offers, isDrawn]);
  return useMemo(() => ({ ...board, suggested }), [board, suggested]);
}

function useFieldSuggestions({ spec, model, mapping }: Scene): Suggestions {
  const evidence = useEvidence(mapping?.from);
  const [made, setMade] = useState({ id: '', suggestions: NONE });
  useEffect(() => {
    if (!mapping || !evidence) return;
    return whenPaused(FIELD_PAUSE_MS, () => {
      const { fields, furtherFields, rules } = suggestFields({ spec, model, ...evidence }, mapping);
      const suggestions = [...fields, ...furtherFields, ...rules];
      const isSame = (before: Suggestions): boolean =>
        JSON.stringify(before) === JSON.stringify(suggestions);
      setMade((before) => (isSame(before.suggestions) ? before : { id: mapping.id, suggestions }));
    });
  }, [spec, model, mapping, evidence]);
  return made.id === mapping?.id ? made.suggestions : NONE;
}

/** From the host, which has every table's values. Only what bears on tables makes it ask again. */
function useTableSuggestions(
  { source, target, mappings, relations, dismissed }: Spec,
  isShown: boolean,
): Suggestions {
  const id = useProject((project) => project.id);
  const reportPath = useProject((project) => project.reportPath);
  const vocabulary = useSearchedVocabulary();
  // The host needs the report too, and the pause counts from when the canvas has taken it in.
  const isDue = !useReport().isLoading && isShown;
  const pairs = useMemo(
    () =>
      mappings.map(({ from, to, key, steps }) => `${from} ${to} ${key} ${steps?.length}`).join(),
    [mappings],
  );
  const [made, setMade] = useState({ id, target, suggestions: NONE });

  // biome-ignore lint/correctness/useExhaustiveDependencies: the spec is read when it is sent
  useEffect(() => {
    if (!isDue) return;
    let isWanted = true;
    const callOff = whenPaused(TABLE_PAUSE_MS, async () => {
      // Nobody asked for them, so a report that cannot be read is told of elsewhere.
      const suggestions = await askInTurn(() => isWanted).catch(() => undefined);
      if (suggestions && isWanted) setMade({ id, target, suggestions });
    });
    return () => {
      isWanted = false;
      callOff();
    };
  }, [isDue, id, reportPath, vocabulary, source, target, pairs, relations, dismissed]);
  return made.id === id && made.target === target ? made.suggestions : NONE;
}

/** One at a time, or the host would work through answers that nobody waits for any more. */
const askInTurn = limitAsync(askForTables, 1);

async function askForTables(isWanted: () => boolean): Promise<Suggestions> {
  const { spec, reportPath, origin } = useProject.getState();
  if (!spec || !isWanted()) return NONE;
  const work = await specChanges({ spec, model: modelOf(spec) });
  return host.suggest.tables.mutate({ work, reportPath, origin });
}
