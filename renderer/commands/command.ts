import type { LucideIcon } from 'lucide-react';
import { useEffect } from 'react';
import { create } from 'zustand';
import { showFailure } from '../api/failures.ts';

/** Something the user can ask for by name in the palette, from a menu, or with a shortcut. */
export interface Command {
  readonly id: string;
  readonly label: string;
  /** The palette's heading. `Project` commands are also in the main menu. */
  readonly group: 'Project' | 'Edit' | 'Map' | 'Deliver' | 'View';
  readonly icon?: LucideIcon;
  /** As `mod+S`, where `mod` is Ctrl, or Cmd on macOS. The first is the one that is shown. */
  readonly shortcuts?: readonly string[];
  readonly isAvailable?: () => boolean;
  /** A failure, also of a promise, is shown to the user. */
  readonly run: () => unknown;
}

export const useCommandList = create<readonly Command[]>(() => []);

/** Offers these commands for as long as the component is shown. The list must be a stable one. */
export function useCommands(commands: readonly Command[]): void {
  useEffect(() => {
    useCommandList.setState((all) => [...commands, ...all], true);
    return () =>
      useCommandList.setState((all) => all.filter((each) => !commands.includes(each)), true);
  }, [commands]);
}

export function isAvailable(command: Command): boolean {
  return command.isAvailable?.() ?? true;
}

/** Does nothing where there is no such command, or it is not available now. */
export async function runCommand(id: string): Promise<void> {
  const command = useCommandList.getState().find((each) => each.id === id);
  try {
    if (command && isAvailable(command)) await command.run();
  } catch (error) {
    showFailure(error);
  }
}
