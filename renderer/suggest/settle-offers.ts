import { uniqBy } from 'es-toolkit/array';
import { applyChanges } from '../../spec/mapping/edits/spec-change.ts';
import { dismiss } from '../../spec/suggest/dismissal.ts';
import { host } from '../api/host.ts';
import { edit, useProject } from '../project/project.ts';
import { projectForHost } from '../project/project-for-host.ts';
import type { Offer } from './offers.ts';

/** One step of undo. A table mapping comes with its confident fields. */
export async function acceptOffers(offers: readonly Offer[]): Promise<void> {
  const suggestions = offers.map(({ suggestion }) => suggestion);
  const pairs = suggestions.flatMap((it) =>
    'changes' in it ? [] : { from: it.sourceTable, to: it.targetTable },
  );
  const { spec, reportPath, id } = useProject.getState();
  if (!spec) return;
  const changes =
    pairs.length > 0
      ? await host.suggest.addMappings.mutate({ project: projectForHost(spec, reportPath), pairs })
      : onePerTarget(offers).flatMap(({ suggestion }) =>
          'changes' in suggestion ? suggestion.changes : [],
        );
  const now = useProject.getState();
  // The changes name their mappings by ids that were free when they were made.
  if (now.id !== id || now.spec?.mappings.length !== spec.mappings.length) return;
  edit((current) => applyChanges(current, changes));
}

export function dismissOffers(offers: readonly Offer[]): void {
  const suggestions = offers.map(({ suggestion }) => suggestion);
  edit((spec) => dismiss(spec, suggestions));
}

/** Two rules for one field would leave the second with both arrows. */
function onePerTarget(offers: readonly Offer[]): Offer[] {
  return uniqBy(offers, ({ target }) => target);
}
