import { replaceEqualDeep } from '@tanstack/react-query';
import { useLayoutEffect, useMemo, useRef } from 'react';

/**
 * Gives back last time's object for each item that is equal to it, and last time's list if all are.
 * React Flow draws again whatever is a new object, and an edit changes few of them, often none.
 */
export function useStableItems<Item extends { id: string }>(items: Item[]): Item[] {
  const last = useRef(items);
  const stable = useMemo(() => {
    const earlier = new Map(last.current.map((item) => [item.id, item]));
    const kept = items.map((item) => replaceEqualDeep(earlier.get(item.id), item));
    const isSame =
      kept.length === last.current.length &&
      kept.every((item, index) => item === last.current[index]);
    return isSame ? last.current : kept;
  }, [items]);
  useLayoutEffect(() => {
    last.current = stable;
  });
  return stable;
}
