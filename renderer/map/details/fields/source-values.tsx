import { Text } from '@mantine/core';
import { memo } from 'react';
import { runCommand } from '../../../commands/command.ts';
import { FieldProfileView } from '../../../report/field-profile.tsx';
import { useReport } from '../../../report/use-report.ts';
import { LinkButton } from '../../../widgets/link-button.tsx';

export const SourceValues = memo(({ table, field }: { table: string; field: string }) => {
  const { data, isFetching } = useReport();
  if (data || isFetching) return <FieldProfileView key={field} table={table} field={field} />;
  return (
    <Text size="xs" c="dimmed">
      Values come from the scan report, which is not here.{' '}
      <LinkButton isInline onClick={() => runCommand('locate-report')}>
        Locate the report
      </LinkButton>
    </Text>
  );
});
