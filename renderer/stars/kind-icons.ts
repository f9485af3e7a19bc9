import {
  Boxes,
  CalendarDays,
  ChartNoAxesColumn,
  Grid2x2,
  Link2,
  type LucideIcon,
  Ruler,
  Sigma,
  Table2,
  Tag,
  Users,
} from 'lucide-react';
import type { KindOrPlain } from '../../spec/warehouse/model-settings.ts';

export const KIND_ICONS: Readonly<Record<KindOrPlain, LucideIcon>> = {
  plain: Table2,
  fact: ChartNoAxesColumn,
  dimension: Tag,
  calendar: CalendarDays,
  minidimension: Grid2x2,
  band: Ruler,
  group: Boxes,
  bridge: Link2,
  aggregate: Sigma,
  cohort: Users,
};
