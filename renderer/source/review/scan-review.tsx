import { Group, Text } from '@mantine/core';
import { keepPreviousData, skipToken, useQuery } from '@tanstack/react-query';
import { CircleAlert, ShieldCheck } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import type { TableOutline } from '../../../host/api-types.ts';
import { hostQueries } from '../../api/host.ts';
import { BrowserLayout, TableTitle } from '../../report/browser-layout.tsx';
import { FieldList } from '../../report/field-list.tsx';
import { FailureNote } from '../../widgets/failure-note.tsx';
import { SearchInput } from '../../widgets/search-input.tsx';
import { VirtualList } from '../../widgets/virtual-list.tsx';
import { useScanValues } from '../scan-values.ts';
import classes from '../source.module.css';
import { ReviewBar } from './review-bar.tsx';
import { ReviewDetails } from './review-details.tsx';
import { toggleField } from './toggle-field.ts';

/** The report as it would be written, in which the custodian withholds and reveals fields. */
export function ScanReview({ id }: { readonly id: string }): ReactNode {
  const values = useScanValues();
  const [search, setSearch] = useState('');
  const [place, setPlace] = useState<{ table?: string; field?: string }>({});
  const outline = useQuery({
    ...hostQueries.scan.outline.queryOptions({ id, values }),
    placeholderData: keepPreviousData,
  });

  const holds = ({ name }: { name: string }): boolean =>
    name.toLowerCase().includes(search.trim().toLowerCase());
  const found = outline.data?.filter((each) => holds(each) || each.fields.some(holds)) ?? [];
  const table = found.find(({ name }) => name === place.table) ?? found[0];
  const preview = useQuery({
    ...hostQueries.scan.preview.queryOptions(table ? { id, values, table: table.name } : skipToken),
    placeholderData: keepPreviousData,
  });
  const profile = table && preview.data?.name === table.name ? preview.data : undefined;
  const fields = new Map(table?.fields.map((field) => [field.name, field]));

  const tables = (
    <>
      <SearchInput label="Tables and fields" value={search} onChange={setSearch} />
      <VirtualList
        label="Tables"
        items={found}
        selected={table}
        onSelect={({ name }) => setPlace({ table: name })}
      >
        {(each) => <TableRow {...each} />}
      </VirtualList>
    </>
  );
  return (
    <div className={classes.step}>
      <div className={classes.review}>
        <BrowserLayout
          tables={tables}
          details={
            profile && <ReviewDetails table={profile} field={fields.get(place.field ?? '')} />
          }
        >
          {table && (
            <TableTitle
              name={table.name}
              size={table.failure ? 'Not scanned' : 'Untick a field to withhold its values'}
            />
          )}
          <FailureNote error={outline.error ?? preview.error ?? table?.failure} />
          {profile && !table?.failure && (
            <FieldList
              key={profile.name}
              fields={holds(profile) ? profile.fields : profile.fields.filter(holds)}
              selected={place.field}
              hasValues
              onSelect={(field) => setPlace({ table: profile.name, field })}
              checks={{
                isChecked: ({ name }) => !fields.get(name)?.isWithheld,
                onToggle: ({ name }) => {
                  const field = fields.get(name);
                  if (field) void toggleField(field);
                },
              }}
            />
          )}
          {outline.data && !table && (
            <Text c="dimmed" m="auto">
              No table or field has that name.
            </Text>
          )}
        </BrowserLayout>
      </div>
      <ReviewBar tables={outline.data ?? []} />
    </div>
  );
}

function TableRow({ name, failure, fields }: TableOutline): ReactNode {
  const withheld = fields.filter(({ isWithheld }) => isWithheld).length;
  return (
    <>
      <Text truncate flex={1} title={name}>
        {name}
      </Text>
      {failure && <CircleAlert color="var(--danger)" role="img" aria-label="Not scanned" />}
      {withheld > 0 && (
        <Group gap={3} wrap="nowrap" fz="xs" c="dimmed" title="Fields withheld">
          {withheld} <ShieldCheck role="img" aria-label="withheld" />
        </Group>
      )}
    </>
  );
}
