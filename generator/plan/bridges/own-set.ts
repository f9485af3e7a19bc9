import type { Typed } from '../../../spec/expression/typed.ts';
import type { TargetField, TargetTable } from '../../../spec/target/target-model.ts';
import type { StagedMapping } from '../mappings/plan-mapping.ts';

/** The group that a field finds by its row's own key, in every mapping of its table. */
export function ownGroupOf(
  field: TargetField,
  own: readonly StagedMapping[],
): TargetTable | undefined {
  const groups = own.map(({ feed }) => {
    const fill = feed.fills.find((each) => each.field === field);
    const isOwn =
      fill?.kind === 'reference' && fill.table.kind === 'group' && isSameKey(fill.key, feed.key);
    return isOwn ? fill.table : undefined;
  });
  return groups.every(Boolean) ? groups[0] : undefined;
}

export function isSameKey(a: readonly Typed[], b: readonly Typed[]): boolean {
  return shapeOf(a) === shapeOf(b);
}

/** Equal for expressions that differ only in where they stand in their texts. */
function shapeOf(key: readonly Typed[]): string {
  return JSON.stringify(key, (name, part) =>
    name === 'start' || name === 'end' ? undefined : part,
  );
}
