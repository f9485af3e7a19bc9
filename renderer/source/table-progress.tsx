import { Progress, Text } from '@mantine/core';
import { Check, CircleAlert } from 'lucide-react';
import type { ReactNode } from 'react';
import { counted } from '../../spec/counted.ts';
import { VirtualList } from '../widgets/virtual-list.tsx';
import { scanJob, tableNews } from './scan.ts';

export function TableProgress({ tables }: { readonly tables: readonly string[] }): ReactNode {
  // `tableNews` changes with the job's state.
  scanJob.useState();
  return (
    <VirtualList label="Progress of each table" items={tables}>
      {(name) => (
        <>
          <Text truncate flex={1} title={name}>
            {name}
          </Text>
          <TableState name={name} />
        </>
      )}
    </VirtualList>
  );
}

function TableState({ name }: { readonly name: string }): ReactNode {
  const news = tableNews.get(name);
  if (!news) {
    return (
      <Text size="xs" c="dimmed">
        waiting
      </Text>
    );
  }
  if (!news.finished) {
    return <Progress aria-label={name} value={100 * news.tableFraction} w={160} size={4} />;
  }
  const { rows = 0, failure } = news.finished;
  return (
    <>
      <Text size="xs" c="dimmed" title={failure}>
        {failure ? 'failed' : counted(rows, 'row')}
      </Text>
      {failure ? <CircleAlert color="var(--danger)" /> : <Check color="var(--success)" />}
    </>
  );
}
