import { Button, Group, Text } from '@mantine/core';
import { type ReactNode, useState } from 'react';
import { tablesSetting } from '../../spec/scan/table-choice.ts';
import { SearchInput } from '../widgets/search-input.tsx';
import { VirtualList } from '../widgets/virtual-list.tsx';
import { setScanValue } from './scan-values.ts';
import type { SourceTables } from './use-source-tables.ts';

interface TablePickerProps {
  readonly tables: SourceTables;
  readonly chosen: ReadonlySet<string>;
}

export function TablePicker({ tables, chosen }: TablePickerProps): ReactNode {
  const [search, setSearch] = useState('');
  const [cursor, setCursor] = useState<string>();
  const term = search.trim().toLowerCase();
  const shown = tables.filter(({ name }) => name.toLowerCase().includes(term));

  function choose(some: SourceTables, isChosen: boolean): void {
    const next = new Set(chosen);
    for (const { name } of some) {
      if (isChosen) next.add(name);
      else next.delete(name);
    }
    const names = tables.map(({ name }) => name);
    setScanValue('TABLES_TO_SCAN', tablesSetting(next, names));
  }

  return (
    <>
      <Group gap="xs" wrap="nowrap">
        <div style={{ flex: 1 }}>
          <SearchInput label="Tables" value={search} onChange={setSearch} />
        </div>
        <Button onClick={() => choose(shown, true)}>{term ? 'Select these' : 'Select all'}</Button>
        <Button onClick={() => choose(shown, false)}>{term ? 'Clear these' : 'Clear all'}</Button>
      </Group>
      {shown.length === 0 ? (
        <Text c="dimmed" m="auto">
          No table has that name.
        </Text>
      ) : (
        <VirtualList
          label="Tables to scan"
          items={shown}
          selected={shown.find(({ name }) => name === cursor)}
          onSelect={({ name }) => setCursor(name)}
          checks={{
            isChecked: ({ name }) => chosen.has(name),
            onToggle: (table) => choose([table], !chosen.has(table.name)),
            byRow: true,
          }}
        >
          {({ name, bytes, isView }) => (
            <>
              <Text truncate flex={1} title={name}>
                {name}
              </Text>
              <Text size="xs" c="dimmed">
                {isView ? 'view' : bytes !== undefined && formatBytes(bytes)}
              </Text>
            </>
          )}
        </VirtualList>
      )}
    </>
  );
}

const UNITS = ['B', 'kB', 'MB', 'GB', 'TB'];

function formatBytes(bytes: number): string {
  const rounded = Number(bytes.toPrecision(3));
  const power = Math.floor(Math.log10(Math.max(1, rounded)) / 3);
  return `${rounded / 1000 ** power} ${UNITS[power]}`;
}
