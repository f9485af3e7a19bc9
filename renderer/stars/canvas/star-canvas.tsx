import { useElementSize } from '@mantine/hooks';
import { Controls, ReactFlow, useReactFlow } from '@xyflow/react';
import { type KeyboardEvent, type ReactNode, useEffect, useEffectEvent, useMemo } from 'react';
import { select } from '../../map/canvas/canvas-state.ts';
import { columnId, focusColumn } from '../../map/canvas/focus.ts';
import { NOTHING } from '../../map/canvas/selection.ts';
import classes from '../stars.module.css';
import { showStars } from '../stars-state.ts';
import { LinkView } from './link-edge.tsx';
import {
  type Drawing,
  type LinkEdge,
  linkEdges,
  type TableNode,
  tableNodes,
} from './star-elements.ts';
import { type Card, cardAfterKey } from './star-geometry.ts';
import { TableView } from './table-node.tsx';

const NODE_TYPES = { table: TableView };
const EDGE_TYPES = { link: LinkView };

/** Below this the names cannot be read, so a larger model scrolls. */
const LEGIBLE_ZOOM = 0.7;
const LARGEST_FIT = 1.25;
const MARGIN = 30;

// Selection and keys belong to the cards, which are buttons.
const VIEW_ONLY = {
  nodesDraggable: false,
  nodesConnectable: false,
  nodesFocusable: false,
  edgesFocusable: false,
  elementsSelectable: false,
  disableKeyboardA11y: true,
  zoomOnDoubleClick: false,
  panOnScroll: true,
  deleteKeyCode: null,
  panActivationKeyCode: null,
} as const;

export function StarCanvas({ drawing }: { readonly drawing: Drawing }): ReactNode {
  const { cards, selected } = drawing;
  const nodes = useMemo(() => tableNodes(drawing), [drawing]);
  const edges = useMemo(() => linkEdges(drawing), [drawing]);
  const flow = useReactFlow();
  const { ref, width, height } = useElementSize<HTMLDivElement>();

  const showAll = (): void => {
    const box = flow.getNodesBounds(nodes);
    const across = (width - 2 * MARGIN) / box.width;
    const fitting = Math.min(LARGEST_FIT, across, (height - 2 * MARGIN) / box.height);
    const zoom = fitting >= LEGIBLE_ZOOM ? fitting : Math.max(LEGIBLE_ZOOM, Math.min(1, across));
    const x = (width - box.width * zoom) / 2 - box.x * zoom;
    const y = Math.max(MARGIN, (height - box.height * zoom) / 2) - box.y * zoom;
    void flow.setViewport({ x, y, zoom });
  };
  const reveal = (card: Card | undefined): void => {
    if (!card) return;
    const { x, y, zoom } = flow.getViewport();
    const left = card.x * zoom + x;
    const top = card.y * zoom + y;
    const isInView =
      left >= 0 &&
      top >= 0 &&
      left + card.width * zoom <= width &&
      top + card.height * zoom <= height;
    if (!isInView) void flow.setCenter(card.x + card.width / 2, card.y + card.height / 2, { zoom });
  };
  const refit = useEffectEvent((_shape: string) => {
    if (width > 0 && cards.length > 0) showAll();
    reveal(selected);
  });
  // An edit that moves no card must leave the view where the user put it.
  const shape = [width, height, ...cards.flatMap((card) => [card.x, card.y, card.height])].join();
  useEffect(() => refit(shape), [shape]);

  function onKeyDown(event: KeyboardEvent<HTMLDivElement>): void {
    if (!event.key.startsWith('Arrow')) return;
    const first = nodes.find(({ data }) => data.isTabStop)?.data.card;
    const next = selected ? cardAfterKey(event.key, selected, cards) : first;
    if (!next) return;
    event.preventDefault();
    choose(next);
    reveal(next);
  }

  function choose({ table }: Card): void {
    showStars(table.name);
    // Escape in the details then leads back here.
    focusColumn('target');
    const selector = `[data-name="${CSS.escape(table.name)}"]`;
    document.querySelector<HTMLElement>(selector)?.focus({ preventScroll: true });
  }

  return (
    // biome-ignore lint/a11y/noStaticElementInteractions: it moves the focus among its buttons.
    <div
      ref={ref}
      id={columnId('target')}
      tabIndex={-1}
      className={classes.canvas}
      onKeyDown={onKeyDown}
    >
      <ReactFlow<TableNode, LinkEdge>
        {...VIEW_ONLY}
        aria-label="Stars"
        nodes={nodes}
        edges={edges}
        nodeTypes={NODE_TYPES}
        edgeTypes={EDGE_TYPES}
        minZoom={0.3}
        onNodeClick={(_event, { data }) => choose(data.card)}
        onPaneClick={() => select(NOTHING)}
      >
        <Controls
          showInteractive={false}
          orientation="horizontal"
          position="bottom-center"
          onFitView={showAll}
        />
      </ReactFlow>
    </div>
  );
}
