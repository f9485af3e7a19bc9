import type { Statistic } from '../../spec/profile/scan-report.ts';

const figure = new Intl.NumberFormat('en', { maximumFractionDigits: 3, useGrouping: 'min2' });

export function formatStatistic({ value, bound }: Statistic): string {
  const text = typeof value === 'number' ? figure.format(value) : value;
  return bound ? `${bound === '<=' ? 'at most' : 'at least'} ${text}` : text;
}
