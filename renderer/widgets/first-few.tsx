import { type ReactNode, useState } from 'react';
import { formatCount } from './figures.ts';
import { LinkButton } from './link-button.tsx';

const MORE_AT_A_TIME = 100;

interface FirstFewProps<Item> {
  readonly items: readonly Item[];
  readonly atFirst?: number;
  readonly isWhole?: boolean;
  readonly children: (item: Item, index: number) => ReactNode;
}

/** Keeps a long list from pushing the rest of the details out of sight. */
export function FirstFew<Item>({
  items,
  atFirst = 8,
  isWhole,
  children,
}: FirstFewProps<Item>): ReactNode {
  const [wanted, setCount] = useState(atFirst);
  // A link to one more would take that item's own room.
  const count = isWhole || items.length === wanted + 1 ? items.length : wanted;
  if (items.length === 0) return null;
  return (
    <div>
      {items.slice(0, count).map(children)}
      {items.length > count && (
        <LinkButton onClick={() => setCount(count + MORE_AT_A_TIME)}>
          {formatCount(items.length - count)} more
        </LinkButton>
      )}
    </div>
  );
}
