import type { Baseline, Row } from '../row.ts';
import { markdownTable } from './markdown-table.ts';

const HEADER = [
  'Feature',
  'Input',
  'Interface',
  'Time',
  'Runs',
  'Slowest',
  'Peak memory',
  'Against',
  'Its time',
  'Ratio',
  'Target',
];

export function rowTable(rows: readonly Row[]): string {
  return markdownTable(HEADER, rows.flatMap(linesOf));
}

function linesOf(row: Row): string[][] {
  const { seconds, runs, slowest, peakBytes } = row.timing;
  const own = [
    row.feature,
    row.input,
    row.via,
    duration(seconds),
    String(runs),
    runs > 1 ? duration(slowest) : '',
    peakBytes === undefined ? '' : megabytes(peakBytes),
  ];
  const [first, ...further] = row.against ?? [];
  const verdicts = [...ratioVerdict(row, first), ...ownVerdicts(row)];
  return [
    [...own, ...comparison(row, first), verdicts.join('; ')],
    ...further.map((baseline) => [
      ...own.map(() => ''),
      ...comparison(row, baseline),
      ...ratioVerdict(row, baseline),
    ]),
  ];
}

function comparison(row: Row, baseline: Baseline | undefined): string[] {
  if (!baseline) return ['', '', ''];
  if (!baseline.timing) return [baseline.name, 'failed', ''];
  const { seconds } = baseline.timing;
  return [baseline.name, duration(seconds), (row.timing.seconds / seconds).toFixed(2)];
}

function ratioVerdict(row: Row, baseline: Baseline | undefined): string[] {
  const ratio = baseline?.timing && row.timing.seconds / baseline.timing.seconds;
  return verdict(ratio, baseline?.atMost, (limit) => `${limit} ×`);
}

function ownVerdicts({ timing, target = {} }: Row): string[] {
  return [
    ...verdict(timing.seconds, target.seconds, duration),
    ...verdict(timing.slowest, target.slowest, (limit) => `each ${duration(limit)}`),
    ...verdict(timing.peakBytes, target.peakBytes, megabytes),
  ];
}

function verdict(
  measured: number | undefined,
  limit: number | undefined,
  spell: (limit: number) => string,
): string[] {
  if (limit === undefined) return [];
  if (measured === undefined) return [`${spell(limit)}: not measured`];
  return [`${spell(limit)}: ${measured <= limit ? 'met' : 'missed'}`];
}

function duration(seconds: number): string {
  if (seconds < 0.9995) return `${Math.round(seconds * 1000)} ms`;
  return `${seconds.toFixed(seconds < 10 ? 2 : 1)} s`;
}

function megabytes(bytes: number): string {
  return `${Math.round(bytes / 1e6).toLocaleString('en-US')} MB`;
}
