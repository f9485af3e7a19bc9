import { Text } from '@mantine/core';
import { useElementSize } from '@mantine/hooks';
import { type ReactNode, useMemo, useRef, useState, type WheelEvent } from 'react';
import { holdDetails } from '../details/hold-details.ts';
import { type Board, type BoardEdits, OTHER_SIDE, SIDES } from './board.ts';
import classes from './canvas.module.css';
import { useCanvas } from './canvas-state.ts';
import { ColumnHead } from './column-head.tsx';
import { ColumnScroller } from './column-scroller.tsx';
import { filterBoard } from './filter-board.ts';
import { Flow } from './flow.tsx';
import { columnsIn } from './geometry.ts';

interface CanvasProps {
  readonly board: Board;
  readonly edits: BoardEdits;
}

/** Sources on the left, targets on the right. Each column scrolls alone, so any two boxes can meet. */
export function Canvas({ board, edits }: CanvasProps): ReactNode {
  const filters = useCanvas((state) => state.filters);
  const show = useCanvas((state) => state.show);
  const shown = useMemo(() => filterBoard(board, { filters, show }), [board, filters, show]);

  const { ref, width, height } = useElementSize();
  const [scroll, setScroll] = useState({ source: 0, target: 0 });
  const frame = useMemo(() => ({ width, height, scroll }), [width, height, scroll]);
  const scrollers = { source: useRef<HTMLDivElement>(null), target: useRef<HTMLDivElement>(null) };
  const columns = useMemo(() => columnsIn(width), [width]);

  /** Over a column the wheel turns that column, and between them both. */
  function onWheel(event: WheelEvent): void {
    if (event.ctrlKey) return;
    const x = event.clientX - event.currentTarget.getBoundingClientRect().left;
    if (x < columns.left.target) scrollers.source.current?.scrollBy({ top: event.deltaY });
    if (x > columns.left.source + columns.boxWidth) {
      scrollers.target.current?.scrollBy({ top: event.deltaY });
    }
  }

  const sides = width > 0 ? SIDES : [];
  return (
    <>
      <div className={classes.heads}>
        {sides.map((side) => (
          <ColumnHead
            key={side}
            side={side}
            noun={board.noun}
            columns={columns}
            shown={shown.boxes[side].length}
            total={board.boxes[side].length}
          />
        ))}
      </div>
      <div ref={ref} className={classes.canvas}>
        {sides.map((side) => (
          <ColumnScroller
            key={side}
            ref={scrollers[side]}
            side={side}
            board={shown}
            edits={edits}
            frame={frame}
            onScroll={(top) => setScroll((before) => ({ ...before, [side]: top }))}
          />
        ))}
        <div className={classes.flow} onWheel={onWheel} onClickCapture={holdDetails}>
          {width > 0 && <Flow board={shown} edits={edits} frame={frame} />}
        </div>
        {sides.map(
          (side) =>
            shown.boxes[side].length === 0 && (
              <Text
                key={side}
                size="xs"
                c="dimmed"
                className={classes.empty}
                left={columns.left[side]}
                w={columns.boxWidth}
              >
                No {side} {board.noun} {board.boxes[side].length > 0 ? 'matches' : 'is known'}.
              </Text>
            ),
        )}
        <Notice board={board} />
      </div>
    </>
  );
}

function Notice({ board }: { readonly board: Board }): ReactNode {
  const from = useCanvas((state) => state.linkingFrom);
  const { noun } = board;
  if (!from && board.arrows.length > 0) return null;
  return (
    <Text
      role="status"
      size="xs"
      c={from ? undefined : 'dimmed'}
      data-linking={from && ''}
      className={classes.notice}
    >
      {from
        ? `Click the ${OTHER_SIDE[from.side]} ${noun} for ${from.name}. Esc cancels.`
        : `Drag from a source ${noun} to a target ${noun} to map it.`}
    </Text>
  );
}
