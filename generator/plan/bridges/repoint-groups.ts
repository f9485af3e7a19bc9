import type {
  ReferenceFill,
  ResolvedMapping,
} from '../../../spec/mapping/resolve/resolved-mapping.ts';
import { BIGINT } from '../../../spec/target/field-type.ts';
import type { TargetField } from '../../../spec/target/target-model.ts';
import { NOT_APPLICABLE, UNKNOWN } from '../../../spec/warehouse/special-members.ts';
import { MOVED_TO, sameMember, versionsTable } from '../dimensions/member-tables.ts';
import type { KeptTable } from '../incremental/kept-table.ts';
import type { Repointing } from '../incremental/repoint.ts';
import { ID, idsTable } from '../staged-rows.ts';
import type { Scalar, Select } from '../tree/nodes.ts';
import { all, call, column, columns, equal, integer, isNotNull } from '../tree/scalars.ts';
import { definitions } from '../tree/tables.ts';
import { noteAbsentOwners, type OwnedGroup } from './absent-owners.ts';
import { isSameKey } from './own-set.ts';

/**
 * A kept row follows its owner to another group, where it shows its owner by a reference to a
 * dimension with the same key.
 */
export function groupRepointings(
  table: KeptTable,
  running: readonly ResolvedMapping[],
): Repointing[] {
  return table.target.fields.flatMap((field): Repointing[] => {
    const [first, ...others] = table.mappings.map(({ feed }) => ownedGroupOf(field, feed));
    if (!first || others.some((other) => other?.owner.field !== first.owner.field)) return [];
    const { group, owner } = first;
    const id = orAbsent(group, column(ID, '_groups'));
    const query: Select = {
      kind: 'select',
      columns: columns({ [ID]: column(ID, '_owners'), [MOVED_TO]: id }),
      from: { table: versionsTable(owner.table.name), as: '_owners' },
      joins: [
        {
          kind: 'left',
          input: { table: idsTable(group.table.name), as: '_groups' },
          on: sameMember('_groups', '_owners'),
        },
      ],
      where: isNotNull(id),
    };
    const moves = {
      table: table.store(`owners of ${field.name}`, query),
      columns: definitions({ [ID]: BIGINT, [MOVED_TO]: BIGINT }),
    };
    const matches = (row: string, move: string): Scalar =>
      all(
        equal(column(owner.field.name, row), column(ID, move)),
        call('<>', column(field.name, row), column(MOVED_TO, move)),
      );
    return [
      { field, moves, matches, note: (rows) => noteAbsentOwners(table, first, rows, running) },
    ];
  });
}

/** With the special group that an owner without rows has, if `missing` gives it one. */
function orAbsent({ missing, written }: ReferenceFill, found: Scalar): Scalar {
  if (missing === 'unknown') return call('coalesce', found, integer(UNKNOWN));
  const isChosen = written.rule?.kind === 'reference' && written.rule.missing;
  return isChosen ? found : call('coalesce', found, integer(NOT_APPLICABLE));
}

function ownedGroupOf(field: TargetField, { fills }: ResolvedMapping): OwnedGroup | undefined {
  const references = fills.filter((fill) => fill.kind === 'reference');
  const group = references.find((fill) => fill.field === field && fill.table.kind === 'group');
  const owner = references.find(
    ({ table, key }) => group && table.kind === 'dimension' && isSameKey(key, group.key),
  );
  return group && owner && { group, owner };
}
