import { CircleAlert, CircleDashed, type LucideIcon, TriangleAlert } from 'lucide-react';
import { counted } from '../../../spec/counted.ts';
import { groupBy } from '../../../spec/group-by.ts';
import type { Problem, Severity } from '../../../spec/mapping/check/problem.ts';
import { formatCount } from '../../widgets/figures.ts';

interface Look {
  readonly icon: LucideIcon;
  readonly color: string;
  readonly name: string;
  readonly tally: (count: number) => string;
}

export const SEVERITIES: Readonly<Record<Severity, Look>> = {
  error: {
    icon: CircleAlert,
    color: 'var(--danger)',
    name: 'Error',
    tally: (count) => counted(count, 'error'),
  },
  todo: {
    icon: CircleDashed,
    color: 'var(--accent)',
    name: 'To do',
    tally: (count) => `${formatCount(count)} to do`,
  },
  warning: {
    icon: TriangleAlert,
    color: 'var(--warning)',
    name: 'Warning',
    tally: (count) => counted(count, 'warning'),
  },
};

/** Such as `2 errors`, for each severity that occurs. The problems come with the gravest first. */
export function talliesOf(problems: readonly Problem[]): { value: Severity; label: string }[] {
  return groupBy(problems, ({ severity }) => severity).map((group) => ({
    value: group[0].severity,
    label: SEVERITIES[group[0].severity].tally(group.length),
  }));
}
