import type { ShellRequest } from '../../host/api-types.ts';
import { showFailure } from '../api/failures.ts';
import { runCommand, useCommandList } from '../commands/command.ts';
import { hasOwnUndo, isDialogOpen } from '../commands/use-shortcuts.ts';
import { openFile } from '../project/opening/open-file.ts';
import { isUnsaved, useProject } from '../project/project.ts';
import { saveProject } from '../project/saving/save-project.ts';
import { desktop } from './desktop.ts';

/** Keeps the shell's menus and its prompt on closing up to date, and does what it asks. */
export function connectDesktop(): void {
  if (!desktop) return;
  const { listen, setMenuCommands, setUnsaved } = desktop;

  useCommandList.subscribe((commands) =>
    setMenuCommands(
      commands.map(({ id, label, group, shortcuts }) => ({
        id,
        label,
        group,
        shortcut: shortcuts?.[0],
      })),
    ),
  );
  useProject.subscribe((project, before) => {
    if (isUnsaved(project) !== isUnsaved(before)) setUnsaved(isUnsaved(project));
  });
  listen((request) => answer(request).catch(showFailure));
}

async function answer(request: ShellRequest): Promise<void> {
  if (request.kind === 'open') await openFile(request.path);
  else if (request.kind === 'run') await runFromMenu(request.commandId);
  else if (await saveProject()) window.close();
}

/** macOS hands the menu each shortcut that the page left alone, so the same rules apply here. */
async function runFromMenu(id: string): Promise<void> {
  const isUndo = id === 'undo' || id === 'redo';
  // Deprecated, but nothing else reaches a text box's own history.
  if (isUndo && hasOwnUndo(document.activeElement)) document.execCommand(id);
  else if (!isDialogOpen()) await runCommand(id);
}
