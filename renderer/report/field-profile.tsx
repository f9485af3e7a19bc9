import { Alert, Code, Group, Text } from '@mantine/core';
import { ShieldCheck } from 'lucide-react';
import type { ReactNode } from 'react';
import { STATISTIC_COLUMNS } from '../../spec/profile/report-layout.ts';
import {
  type FieldProfile,
  STATISTIC_NAMES,
  type Statistic,
} from '../../spec/profile/scan-report.ts';
import { Facts } from '../widgets/facts.tsx';
import { FailureNote } from '../widgets/failure-note.tsx';
import { formatCount, formatShare } from '../widgets/figures.ts';
import { Section } from '../widgets/section.tsx';
import { useTableProfile } from './use-report.ts';
import { ValueBars } from './value-bars.tsx';

interface FieldProfileProps {
  readonly table: string;
  readonly field: string;
}

/** What the report says of a source field. Shows nothing where the report lacks the field. */
export function FieldProfileView({ table, field }: FieldProfileProps): ReactNode {
  const { data, error } = useTableProfile(table);
  const profile = data?.fields.find(({ name }) => name === field);
  if (!profile) return <FailureNote error={error} />;

  const { maxLength, fractionEmpty, uniqueCount, statistics = {} } = profile;
  const figures = STATISTIC_NAMES.flatMap((name) =>
    statistics[name] ? [[STATISTIC_COLUMNS[name], formatStatistic(statistics[name])]] : [],
  );
  return (
    <>
      <Facts
        facts={{
          Type: [profile.type, profile.format].filter(Boolean).join(', '),
          Longest: maxLength === undefined ? undefined : formatCount(maxLength),
          Empty: fractionEmpty === undefined ? undefined : formatShare(fractionEmpty),
          'Distinct values': uniqueCount === undefined ? undefined : formatCount(uniqueCount),
        }}
      />
      <Values profile={profile} rows={data?.rowsChecked} />
      {figures.length > 0 && (
        <Section title="Statistics">
          <Facts facts={Object.fromEntries(figures)} />
        </Section>
      )}
    </>
  );
}

function Values({ profile, rows }: { profile: FieldProfile; rows?: number }): ReactNode {
  const { values, truncated, listedAs, disclosure } = profile;
  if (disclosure?.decision === 'withheld') {
    return (
      <Alert color="gray" p="xs" icon={<ShieldCheck />} title="Values withheld" flex="none">
        <Text size="xs">{disclosure.reason}</Text>
        <Group gap={4} mt={4}>
          {disclosure.shapes.map((shape) => (
            <Code key={shape}>{shape}</Code>
          ))}
        </Group>
      </Alert>
    );
  }
  const leftOut = values.length > 0 ? 'Further values are not listed.' : 'No value is listed.';
  return (
    <Section
      title={listedAs === 'words' ? 'Words' : 'Values'}
      aside={`${formatCount(values.length)} listed`}
    >
      {values.length > 0 && (
        <ValueBars values={values} rows={listedAs === 'words' ? undefined : rows} />
      )}
      {truncated && (
        <Text size="xs" c="dimmed">
          {leftOut} {disclosure?.reason}
        </Text>
      )}
    </Section>
  );
}

const figure = new Intl.NumberFormat('en', { maximumFractionDigits: 3 });

function formatStatistic({ value, bound }: Statistic): string {
  const text = typeof value === 'number' ? figure.format(value) : value;
  return bound ? `${bound === '<=' ? 'at most' : 'at least'} ${text}` : text;
}
