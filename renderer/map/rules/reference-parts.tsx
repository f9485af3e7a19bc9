import type { ReferenceRule } from '../../../spec/mapping/spec.ts';
import type { TargetTable } from '../../../spec/target/target-model.ts';
import { hasVersions } from '../../../spec/warehouse/dimensions/dimension-fields.ts';
import type { KindOrPlain } from '../../../spec/warehouse/model-settings.ts';
import { type Part, part } from '../../forms/form.tsx';
import { choiceOf, OptionalValue } from '../../forms/plain-inputs.tsx';
import { EMPTY, FILTER, REJECT } from './miss-choices.ts';

type Choice = readonly [ReferenceRule['missing'], string];

const UNKNOWN = 'Take the unknown member';
const DROPPING: readonly Choice[] = [['reject', REJECT], FILTER];

/** A file that spells out the default shows the first choice too. */
function missing(label: string, usual: string, others: readonly Choice[]): Part<ReferenceRule> {
  return part('missing', choiceOf([[undefined, usual], ...others]), { label });
}

const LEAVING: readonly Choice[] = [...DROPPING, EMPTY];

const NOT_FOUND = 'If the key is not found';

const AT: Part<ReferenceRule> = part('at', OptionalValue, {
  label: 'The version valid at',
  placeholder: 'The table’s time, or else the current version',
});

const BY_KIND: Readonly<Partial<Record<KindOrPlain, Part<ReferenceRule>>>> = {
  dimension: missing(NOT_FOUND, 'Add a late-arriving member', [['unknown', UNKNOWN], ...LEAVING]),
  calendar: missing('If the calendar lacks the date', 'Add it', [['unknown', UNKNOWN], ...LEAVING]),
  group: missing('If the key has no members', 'Take the empty group', [
    ['unknown', UNKNOWN],
    ...DROPPING,
  ]),
  band: missing('If the value is in no band', UNKNOWN, LEAVING),
};

const OF_PLAIN_TABLE = missing(NOT_FOUND, REJECT, [FILTER, EMPTY]);

/** What a reference can say depends on the kind of the table that it names. */
export function referenceParts(
  rule: ReferenceRule,
  table: TargetTable | undefined,
): Part<ReferenceRule>[] {
  // Every combination of a minidimension is made, so none is missing.
  const miss =
    table?.kind === 'minidimension' ? [] : [BY_KIND[table?.kind ?? 'plain'] ?? OF_PLAIN_TABLE];
  return (table && hasVersions(table)) || rule.at !== undefined ? [...miss, AT] : miss;
}
