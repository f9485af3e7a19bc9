import { findByName } from '../../spec/names/find-by-name.ts';
import type { TargetField } from '../../spec/target/target-model.ts';
import { holds, WHOLE } from '../../spec/warehouse/model-settings.ts';
import type { Query } from '../plan/tree/nodes.ts';
import { call, columns, equal, integer } from '../plan/tree/scalars.ts';
import type { CheckedTable } from './check.ts';
import { own, ownRows } from './count-failures.ts';

// Ids that Warren gives seldom have a gap. A reference to such ids is tested against their first and
// last, which spares a join for each table that has one.

/** For each whole-number key that the loaded tables refer to: its `Span`, or no row if it has gaps. */
export function planKeySpans(
  loaded: readonly CheckedTable[],
  tables: ReadonlyMap<string, CheckedTable>,
): Map<TargetField, Query> {
  const spans = new Map<TargetField, Query>();
  for (const { references } of loaded.flatMap(({ filled }) => filled)) {
    const parent = references && tables.get(references.table);
    const key = parent && findByName(parent.filled, references.field);
    if (!key || !holds(key, WHOLE)) continue;
    const [lowest, highest] = [call('min', own(key)), call('max', own(key))];
    const steps = call('minus', call('count distinct', own(key)), integer(1));
    spans.set(key, {
      kind: 'select',
      columns: columns({ lowest, highest }),
      from: ownRows(parent),
      having: equal(call('plus', lowest, steps), highest),
    });
  }
  return spans;
}
