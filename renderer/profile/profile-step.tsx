import { Badge, Text } from '@mantine/core';
import { Search } from 'lucide-react';
import type { ReactNode } from 'react';
import { counted } from '../../spec/counted.ts';
import type { ScanReport } from '../../spec/profile/scan-report.ts';
import { type Command, useCommands } from '../commands/command.ts';
import { BrowserLayout } from '../report/browser-layout.tsx';
import { NeedsReport } from '../report/needs-report.tsx';
import { useReport } from '../report/use-report.ts';
import { FailureNote } from '../widgets/failure-note.tsx';
import { formatRoughly } from '../widgets/figures.ts';
import { SearchInput } from '../widgets/search-input.tsx';
import { VirtualList } from '../widgets/virtual-list.tsx';
import { ProfileDetails } from './profile-details.tsx';
import { ProfileFields } from './profile-fields.tsx';
import { useProfilePlace } from './profile-place.ts';
import type { FoundTable } from './search-tables.ts';
import { useSearch } from './use-search.ts';

const SEARCH_ID = 'profile-search';

const COMMANDS: readonly Command[] = [
  {
    id: 'search-report',
    label: 'Search the report',
    group: 'View',
    icon: Search,
    shortcuts: ['mod+F'],
    run: () => document.getElementById(SEARCH_ID)?.focus(),
  },
];

export function ProfileStep(): ReactNode {
  const { data } = useReport();
  return data ? <ReportBrowser report={data} /> : <NeedsReport />;
}

function ReportBrowser({ report }: { readonly report: ScanReport }): ReactNode {
  useCommands(COMMANDS);
  const place = useProfilePlace();
  const term = place.search.trim().toLowerCase();
  const { found, isSearching, error } = useSearch(report, term);
  const shown = found.find(({ table }) => table.name === place.table) ?? found[0];
  const field =
    shown && fieldToShow(shown, shown.table.name === place.table ? place.field : undefined);

  const tables = (
    <>
      <SearchInput
        id={SEARCH_ID}
        label="Tables, fields, values"
        isBusy={isSearching}
        value={place.search}
        onChange={(search) => useProfilePlace.setState({ search })}
      />
      <VirtualList
        label="Tables"
        items={found}
        selected={shown}
        onSelect={({ table }) => useProfilePlace.setState({ table: table.name, field: undefined })}
      >
        {(each) => <TableRow {...each} />}
      </VirtualList>
      <Text size="xs" c="dimmed" px={10} role="status">
        {term && `${found.length} of `}
        {counted(report.tables.length, 'table')}
      </Text>
    </>
  );
  return (
    <BrowserLayout
      tables={tables}
      details={shown && <ProfileDetails table={shown.table} field={field} search={term} />}
    >
      <FailureNote error={error} />
      {shown ? (
        <ProfileFields found={shown} selected={field} search={term} />
      ) : (
        <Text c="dimmed" m="auto">
          {isSearching ? 'Searching the values…' : 'No name, description or listed value matches.'}
        </Text>
      )}
    </BrowserLayout>
  );
}

/** The chosen field, or else the first that a search has found. */
function fieldToShow(
  { table, fields }: FoundTable,
  chosen: string | undefined,
): string | undefined {
  const names = table.fields.map(({ name }) => name).filter((name) => fields?.has(name) ?? true);
  return names.find((name) => name === chosen) ?? (fields && names[0]);
}

function TableRow({ table, fields }: FoundTable): ReactNode {
  // WhiteRabbit does not count the rows of a file.
  const { name, rows = table.rowsChecked } = table;
  return (
    <>
      <Text truncate flex={1} title={name}>
        {name}
      </Text>
      {fields ? (
        <Badge flex="none">{counted(fields.size, 'field')}</Badge>
      ) : (
        <Text size="xs" c="dimmed" title={table.rows === undefined ? 'Rows checked' : 'Rows'}>
          {rows !== undefined && formatRoughly(rows)}
        </Text>
      )}
    </>
  );
}
