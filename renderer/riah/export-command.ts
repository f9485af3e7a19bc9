import { FileOutput } from 'lucide-react';
import { host } from '../api/host.ts';
import type { Command } from '../commands/command.ts';
import { pickOutputFile } from '../paths/pick-output.ts';
import { splitPath } from '../paths/split-path.ts';
import { hasProject, useProject } from '../project/project.ts';
import { projectForHost } from '../project/project-for-host.ts';
import { showRemarks } from './show-remarks.tsx';

const ENDING = '.json.gz';

async function exportProject(): Promise<void> {
  const { spec, reportPath, origin } = useProject.getState();
  if (!spec) return;
  const specPath = await host.project.placeToSave.query({ path: origin });
  const suggestion = specPath.replace(/\.yaml$/, ENDING);
  const path = await pickOutputFile('Export for Rabbit-in-a-Hat', suggestion, ENDING);
  if (!path) return;
  const remarks = await host.riah.export.mutate({
    path,
    project: projectForHost(spec, reportPath),
  });
  showRemarks(`Exported ${splitPath(path).name}`, 'It holds no profile values.', remarks);
}

export const EXPORT_COMMAND: Command = {
  id: 'export-riah',
  label: 'Export for Rabbit-in-a-Hat…',
  group: 'Project',
  icon: FileOutput,
  isAvailable: hasProject,
  run: exportProject,
};
