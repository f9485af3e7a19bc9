import { Text, TextInput } from '@mantine/core';
import { Search } from 'lucide-react';
import { type ReactNode, useMemo } from 'react';
import { create } from 'zustand';
import type { ScanReport } from '../../spec/profile/scan-report.ts';
import { NeedsReport } from '../report/needs-report.tsx';
import { useReport } from '../report/use-report.ts';
import { formatRoughly } from '../widgets/figures.ts';
import { VirtualList } from '../widgets/virtual-list.tsx';
import { WithDetails } from '../widgets/with-details.tsx';
import { FieldList } from './field-list.tsx';
import classes from './profile.module.css';
import { ProfileDetails } from './profile-details.tsx';
import { searchTables } from './search-tables.ts';

// Outside the component, so that the user's place survives a visit to another step.
const usePlace = create<{ search: string; table?: string; field?: string }>(() => ({ search: '' }));

export function ProfileStep(): ReactNode {
  const { data } = useReport();
  return data ? <ReportBrowser report={data} /> : <NeedsReport />;
}

function ReportBrowser({ report }: { readonly report: ScanReport }): ReactNode {
  const place = usePlace();
  const tables = useMemo(() => searchTables(report.tables, place.search), [report, place.search]);
  const table = tables.find(({ name }) => name === place.table) ?? tables[0];
  const field = table?.fields.find(({ name }) => name === place.field);

  return (
    <WithDetails details={table && <ProfileDetails table={table} field={field} />}>
      <div className={classes.browser}>
        <div className={classes.tables}>
          <TextInput
            aria-label="Search tables and fields"
            placeholder="Search tables and fields"
            leftSection={<Search />}
            value={place.search}
            onChange={(event) => usePlace.setState({ search: event.currentTarget.value })}
          />
          <VirtualList
            label="Tables"
            items={tables}
            selected={table}
            onSelect={({ name }) => usePlace.setState({ table: name, field: undefined })}
          >
            {({ name, rows }) => (
              <>
                <Text truncate flex={1} title={name}>
                  {name}
                </Text>
                <Text size="xs" c="dimmed">
                  {rows !== undefined && formatRoughly(rows)}
                </Text>
              </>
            )}
          </VirtualList>
        </div>
        {table ? (
          <FieldList
            key={table.name}
            table={table}
            selected={field}
            onSelect={({ name }) => usePlace.setState({ table: table.name, field: name })}
          />
        ) : (
          <Text c="dimmed" m="auto">
            No table or field has that name.
          </Text>
        )}
      </div>
    </WithDetails>
  );
}
