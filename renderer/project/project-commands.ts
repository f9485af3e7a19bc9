import { FolderOpen, Redo2, Undo2 } from 'lucide-react';
import type { Command } from '../commands/command.ts';
import { pickPath } from '../paths/pick-path.tsx';
import { openFile } from './open-file.ts';
import { redo, undo } from './project.ts';

export const PROJECT_COMMANDS: readonly Command[] = [
  {
    id: 'open',
    label: 'Open…',
    group: 'Project',
    icon: FolderOpen,
    shortcuts: ['mod+O'],
    run: async () => {
      const path = await pickPath({ title: 'Open', kind: 'file', endings: ['.xlsx'] });
      if (path) await openFile(path);
    },
  },
  { id: 'undo', label: 'Undo', group: 'Edit', icon: Undo2, shortcuts: ['mod+Z'], run: undo },
  {
    id: 'redo',
    label: 'Redo',
    group: 'Edit',
    icon: Redo2,
    shortcuts: ['mod+shift+Z', 'mod+Y'],
    run: redo,
  },
];
