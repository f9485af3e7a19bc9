import { FileSpreadsheet, FolderOpen, Redo2, Save, Sparkles, Undo2 } from 'lucide-react';
import { host } from '../api/host.ts';
import type { Command } from '../commands/command.ts';
import { redoInSight, undoInSight } from '../map/undo-in-sight.ts';
import { pickPath } from '../paths/pick-path.tsx';
import { forgetReports, loadReport } from '../report/use-report.ts';
import { FILE_ENDINGS, REPORT_ENDINGS } from './file-endings.ts';
import { openFile } from './opening/open-file.ts';
import { whileOpening } from './opening/while-opening.ts';
import { edit, hasProject, useProject } from './project.ts';
import { saveProject, saveProjectAs } from './saving/save-project.ts';

async function chooseAndOpen(): Promise<void> {
  const near = useProject.getState().origin;
  const title = 'Open a spec or a scan report';
  const path = await pickPath({ title, kind: 'file', endings: FILE_ENDINGS, near });
  if (path) await openFile(path);
}

/** For a spec that has arrived without its report. The spec's own tables stay as they are. */
async function locateReport(): Promise<void> {
  const near = useProject.getState().origin;
  const title = 'Locate the scan report';
  const reportPath = await pickPath({ title, kind: 'file', endings: REPORT_ENDINGS, near });
  if (!reportPath) return;
  forgetReports();
  await loadReport(reportPath);
  edit((spec) => spec, { reportPath });
}

export const PROJECT_COMMANDS: readonly Command[] = [
  {
    id: 'open',
    label: 'Open…',
    group: 'Project',
    icon: FolderOpen,
    shortcuts: ['mod+O'],
    run: chooseAndOpen,
  },
  {
    id: 'open-example',
    label: 'Open the example',
    group: 'Project',
    icon: Sparkles,
    run: async () => openFile(await whileOpening(host.project.example.mutate())),
  },
  {
    id: 'save',
    label: 'Save',
    group: 'Project',
    icon: Save,
    shortcuts: ['mod+S'],
    isAvailable: hasProject,
    run: saveProject,
  },
  {
    id: 'save-as',
    label: 'Save as…',
    group: 'Project',
    icon: Save,
    shortcuts: ['mod+shift+S'],
    isAvailable: hasProject,
    run: saveProjectAs,
  },
  {
    id: 'locate-report',
    label: 'Locate the scan report…',
    group: 'Project',
    icon: FileSpreadsheet,
    isAvailable: hasProject,
    run: locateReport,
  },
  { id: 'undo', label: 'Undo', group: 'Edit', icon: Undo2, shortcuts: ['mod+Z'], run: undoInSight },
  {
    id: 'redo',
    label: 'Redo',
    group: 'Edit',
    icon: Redo2,
    shortcuts: ['mod+shift+Z', 'mod+Y'],
    run: redoInSight,
  },
];
