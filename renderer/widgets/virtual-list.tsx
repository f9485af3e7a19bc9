import { Checkbox } from '@mantine/core';
import { useVirtualizer } from '@tanstack/react-virtual';
import { type KeyboardEvent, type ReactNode, useEffect, useId, useRef } from 'react';
import { indexAfterKey } from './index-after-key.ts';
import classes from './virtual-list.module.css';

interface VirtualListProps<Item> {
  readonly label: string;
  readonly items: readonly Item[];
  readonly selected?: Item;
  readonly rowHeight?: number;
  readonly children: (item: Item) => ReactNode;
  /** On a click, and on arriving by the arrow keys. */
  readonly onSelect?: (item: Item) => void;
  /** On a double click, and on Enter. */
  readonly onOpen?: (item: Item) => void;
  /** A tick box on each row, which a click on it or Space toggles. */
  readonly checks?: {
    isChecked(item: Item): boolean;
    onToggle(item: Item): void;
    /** A click anywhere on the row toggles it too. */
    readonly byRow?: boolean;
  };
}

/** A list box that fills its parent and draws only the rows in view. */
export function VirtualList<Item>(props: VirtualListProps<Item>): ReactNode {
  const { label, items, selected, rowHeight = 30, children, onSelect, onOpen, checks } = props;
  const id = useId();
  const scroller = useRef<HTMLDivElement>(null);
  const virtualizer = useVirtualizer({
    count: items.length,
    getScrollElement: () => scroller.current,
    estimateSize: () => rowHeight,
    overscan: 6,
  });
  const selectedIndex = selected === undefined ? -1 : items.indexOf(selected);

  useEffect(() => {
    if (selectedIndex >= 0) virtualizer.scrollToIndex(selectedIndex);
  }, [selectedIndex, virtualizer]);

  function onKeyDown(event: KeyboardEvent): void {
    if (event.key === 'Enter' && selected !== undefined && onOpen) {
      event.preventDefault();
      onOpen(selected);
    }
    if (event.key === ' ' && selected !== undefined && checks) {
      event.preventDefault();
      checks.onToggle(selected);
    }
    const next = items[indexAfterKey(event.key, selectedIndex, items.length) ?? -1];
    if (next === undefined || !onSelect) return;
    event.preventDefault();
    onSelect(next);
  }

  return (
    <div
      ref={scroller}
      role="listbox"
      aria-label={label}
      aria-activedescendant={selectedIndex < 0 ? undefined : `${id}-${selectedIndex}`}
      tabIndex={0}
      className={classes.list}
      onKeyDown={onKeyDown}
    >
      <div className={classes.rows} style={{ height: virtualizer.getTotalSize() }}>
        {virtualizer.getVirtualItems().map(({ index, start }) => {
          const item = items[index];
          if (item === undefined) return null;
          return (
            // biome-ignore lint/a11y: the list box holds the focus and takes the keys.
            <div
              key={index}
              id={`${id}-${index}`}
              role="option"
              aria-selected={index === selectedIndex}
              aria-checked={checks?.isChecked(item)}
              aria-posinset={index + 1}
              aria-setsize={items.length}
              className={classes.row}
              style={{ top: start, height: rowHeight }}
              onClick={() => {
                onSelect?.(item);
                if (checks?.byRow) checks.onToggle(item);
              }}
              onDoubleClick={() => onOpen?.(item)}
            >
              {checks && (
                <Checkbox.Indicator
                  size="xs"
                  checked={checks.isChecked(item)}
                  onClick={() => checks.byRow || checks.onToggle(item)}
                />
              )}
              {children(item)}
            </div>
          );
        })}
      </div>
    </div>
  );
}
