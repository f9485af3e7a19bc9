import { ColorSwatch, Text, TextInput } from '@mantine/core';
import { Search } from 'lucide-react';
import { memo } from 'react';
import { formatCount } from '../../widgets/figures.ts';
import { SIDE_TITLES, type Side } from './board.ts';
import classes from './canvas.module.css';
import { useCanvas } from './canvas-state.ts';
import { filterId, focusColumn } from './focus.ts';
import type { Columns } from './geometry.ts';

interface ColumnHeadProps {
  readonly side: Side;
  readonly noun: string;
  readonly columns: Columns;
  readonly shown: number;
  readonly total: number;
}

export const ColumnHead = memo(({ side, noun, columns, shown, total }: ColumnHeadProps) => {
  const filter = useCanvas(({ filters }) => filters[side]);
  const setFilter = (text: string): void =>
    useCanvas.setState(({ filters }) => ({ filters: { ...filters, [side]: text } }));

  return (
    <div
      className={classes.head}
      data-side={side}
      style={{ left: columns.left[side], width: columns.boxWidth }}
    >
      <ColorSwatch color={`var(--${side})`} size={9} radius={3} withShadow={false} />
      <Text fw={600}>{SIDE_TITLES[side]}</Text>
      <Text c="dimmed" size="xs" flex={1}>
        {shown < total && `${formatCount(shown)} of `}
        {formatCount(total)}
      </Text>
      <TextInput
        id={filterId(side)}
        aria-label={`Filter ${side} ${noun}s`}
        placeholder="Filter"
        w="48%"
        autoComplete="off"
        leftSection={<Search />}
        value={filter}
        onChange={(event) => setFilter(event.currentTarget.value)}
        onKeyDown={(event) => {
          const { key } = event;
          if (key === 'Escape') setFilter('');
          if (['Escape', 'Enter', 'ArrowDown'].includes(key)) {
            event.preventDefault();
            focusColumn(side);
          }
        }}
      />
    </div>
  );
});
