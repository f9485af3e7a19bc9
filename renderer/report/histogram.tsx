import { Group, Tooltip } from '@mantine/core';
import { sumBy } from 'es-toolkit/math';
import type { ReactNode } from 'react';
import { counted } from '../../spec/counted.ts';
import { histogramOfListed, positionOf } from '../../spec/profile/histogram.ts';
import type { FieldProfile, HistogramBin } from '../../spec/profile/scan-report.ts';
import { Section } from '../widgets/section.tsx';
import classes from './browser.module.css';
import { formatStatistic } from './format-statistic.ts';

/** Shows nothing for a field without numbers or dates. */
export function Histogram({ profile }: { readonly profile: FieldProfile }): ReactNode {
  const bins = profile.histogram ?? histogramOfListed(profile);
  const [first, last] = [bins?.[0], bins?.at(-1)];
  if (!bins || !first || !last) return null;

  // Bins of few people were joined, so a bar's area shows its count, not its height.
  const known = bins.flatMap((bin) => widthOf(bin) || []);
  const narrowest = known.length > 0 ? Math.min(...known) : 1;
  const bars = bins.map((bin) => ({ bin, width: (widthOf(bin) || narrowest) / narrowest }));
  const highest = Math.max(...bars.map(({ bin, width }) => bin.count / width));
  const total = sumBy(bins, ({ count }) => count);
  const rows = counted(total, 'row');
  const isPartial = !profile.histogram && profile.truncated;
  return (
    <Section title="Distribution" aside={isPartial ? `listed values only, ${rows}` : rows}>
      <div role="img" aria-label={bins.map(describe).join('; ')} className={classes.histogram}>
        {bars.map(({ bin, width }) => (
          <Tooltip key={`${bin.from} ${bin.to}`} label={describe(bin)} openDelay={0}>
            <div className={classes.bin} style={{ flexGrow: width }}>
              {bin.count > 0 && (
                <span style={{ height: `max(1px, ${(100 * bin.count) / width / highest}%)` }} />
              )}
            </div>
          </Tooltip>
        ))}
      </div>
      <Group justify="space-between" fz="xs" c="dimmed" mt={-4}>
        <span>{first.from === undefined ? rangeOf(first) : edge(first.from)}</span>
        <span>{last.to === undefined ? rangeOf(last) : edge(last.to)}</span>
      </Group>
    </Section>
  );
}

/** Zero for an open-ended bin. */
function widthOf({ from, to }: HistogramBin): number {
  return from === undefined || to === undefined ? 0 : positionOf(to) - positionOf(from);
}

function edge(value: HistogramBin['from'] = ''): string {
  return formatStatistic({ value });
}

function rangeOf({ from, to }: HistogramBin): string {
  const below = typeof to === 'string' ? 'before' : 'below';
  if (from === undefined) return `${below} ${edge(to)}`;
  return to === undefined ? `from ${edge(from)}` : `${edge(from)} to ${below} ${edge(to)}`;
}

function describe(bin: HistogramBin): string {
  return `${rangeOf(bin)}: ${counted(bin.count, 'row')}`;
}
