import { Database, RefreshCw, Unlink } from 'lucide-react';
import type { Command } from '../commands/command.ts';
import { pickPath } from '../paths/pick-path.tsx';
import { REPORT_ENDINGS } from '../project/file-endings.ts';
import { hasProject, useProject } from '../project/project.ts';
import { showOrphans } from './orphan-list.tsx';
import { reviewScan } from './review-scan.tsx';
import { reviewTarget } from './review-target.tsx';

async function chooseScan(): Promise<void> {
  const { reportPath, origin } = useProject.getState();
  const title = 'Choose the newer scan report';
  const path = await pickPath({
    title,
    kind: 'file',
    endings: REPORT_ENDINGS,
    near: reportPath ?? origin,
  });
  if (path) await reviewScan(path);
}

export const REFIT_COMMANDS: readonly Command[] = [
  {
    id: 'switch-target',
    label: 'Switch the target model…',
    group: 'Map',
    icon: Database,
    isAvailable: hasProject,
    run: () => reviewTarget(),
  },
  {
    id: 'replace-scan',
    label: 'Replace the scan…',
    group: 'Map',
    icon: RefreshCw,
    isAvailable: hasProject,
    run: chooseScan,
  },
  {
    id: 'orphans',
    label: 'Show the orphans',
    group: 'Map',
    icon: Unlink,
    isAvailable: hasProject,
    run: showOrphans,
  },
];
