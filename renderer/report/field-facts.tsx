import { Alert, Code, Group, Text } from '@mantine/core';
import { ShieldCheck } from 'lucide-react';
import type { ReactNode } from 'react';
import { STATISTIC_COLUMNS } from '../../spec/profile/report-layout.ts';
import {
  type FieldDisclosure,
  type FieldProfile,
  STATISTIC_NAMES,
} from '../../spec/profile/scan-report.ts';
import { Facts } from '../widgets/facts.tsx';
import { formatCount, formatShare } from '../widgets/figures.ts';
import { Section } from '../widgets/section.tsx';
import { formatStatistic } from './format-statistic.ts';
import { Histogram } from './histogram.tsx';
import { ValueBars } from './value-bars.tsx';

interface FieldFactsProps {
  readonly profile: FieldProfile;
  /** The rows among which the values were counted, if known. */
  readonly rows?: number;
  readonly labelOf?: (value: string) => string | undefined;
  /** In lower case. Where some values or their labels hold it, only those are shown. */
  readonly search?: string;
}

export function FieldFacts(props: FieldFactsProps): ReactNode {
  const { profile } = props;
  const { maxLength, fractionEmpty, uniqueCount, disclosure, statistics = {} } = profile;
  const isDate = typeof statistics.mean?.value === 'string';
  const labels = { ...STATISTIC_COLUMNS, deviation: isDate ? 'Deviation, days' : 'Deviation' };
  const figures = STATISTIC_NAMES.flatMap((name) =>
    statistics[name] ? [[labels[name], formatStatistic(statistics[name])]] : [],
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
      <Histogram profile={profile} />
      {disclosure?.decision === 'withheld' ? <Withheld {...disclosure} /> : <Values {...props} />}
      {figures.length > 0 && (
        <Section title="Statistics">
          <Facts facts={Object.fromEntries(figures)} />
        </Section>
      )}
    </>
  );
}

function Withheld({ reason, shapes }: FieldDisclosure): ReactNode {
  return (
    <Alert
      role="note"
      bg="var(--surface-sunken)"
      bd="1px solid var(--line)"
      c="var(--text)"
      icon={<ShieldCheck />}
      title="Values withheld"
    >
      <Text size="xs">{reason}</Text>
      {shapes.length > 0 && (
        <Group gap={4} mt={6} fz="xs">
          Written as
          {shapes.map((shape) => (
            <Code key={shape}>{shape}</Code>
          ))}
        </Group>
      )}
    </Alert>
  );
}

function Values({ profile, rows, labelOf, search = '' }: FieldFactsProps): ReactNode {
  const { values, truncated, listedAs, disclosure } = profile;
  const matching = values.filter(({ value }) =>
    [value, labelOf?.(value)].some((text) => text?.toLowerCase().includes(search)),
  );
  const shown = matching.length > 0 ? matching : values;
  const listed = `${formatCount(values.length)} listed`;
  const leftOut = values.length > 0 ? 'Further values are not listed.' : 'No value is listed.';
  return (
    <Section
      title={listedAs === 'words' ? 'Words' : 'Values'}
      aside={
        shown.length < values.length ? `${formatCount(shown.length)} found among ${listed}` : listed
      }
    >
      {shown.length > 0 && (
        <ValueBars
          values={shown}
          rows={listedAs === 'words' ? undefined : rows}
          labelOf={labelOf}
        />
      )}
      {truncated && (
        <Text size="xs" c="dimmed">
          {disclosure?.reason ?? leftOut}
        </Text>
      )}
    </Section>
  );
}
