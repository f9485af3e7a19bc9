import { NativeSelect } from '@mantine/core';
import { useQuery } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { create } from 'zustand';
import { hostQueries } from '../../api/host.ts';

/** Of the generated SQL and of the preview's. Undefined for the host's default. */
export const useDialect = create<string | undefined>(() => undefined);

const LABEL = 'SQL dialect';

export function DialectSelect({ hasLabel }: { readonly hasLabel?: boolean }): ReactNode {
  const { data = [] } = useQuery(hostQueries.preview.dialects.queryOptions());
  return (
    <NativeSelect
      {...(hasLabel ? { label: LABEL } : { 'aria-label': LABEL })}
      data={data}
      value={useDialect() ?? data[0]?.value}
      onChange={({ target }) =>
        useDialect.setState(target.selectedIndex > 0 ? target.value : undefined, true)
      }
    />
  );
}
