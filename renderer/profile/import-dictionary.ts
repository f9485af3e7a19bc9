import { notifications } from '@mantine/notifications';
import { BookOpenText } from 'lucide-react';
import { counted } from '../../spec/counted.ts';
import { applyDictionary } from '../../spec/dictionary/apply-dictionary.ts';
import { importedText, unmatchedText } from '../../spec/dictionary/outcome-text.ts';
import { host } from '../api/host.ts';
import type { Command } from '../commands/command.ts';
import { pickPath } from '../paths/pick-path.tsx';
import { CSV_ENDINGS } from '../project/file-endings.ts';
import { edit, hasProject, useProject } from '../project/project.ts';
import { ask } from '../widgets/ask.tsx';

export const IMPORT_DICTIONARY: Command = {
  id: 'import-dictionary',
  label: 'Import a data dictionary…',
  group: 'Project',
  icon: BookOpenText,
  isAvailable: hasProject,
  run: importDictionary,
};

async function importDictionary(): Promise<void> {
  const path = await pickPath({
    title: 'Import a data dictionary',
    kind: 'file',
    endings: CSV_ENDINGS,
    near: useProject.getState().origin,
  });
  if (!path) return;
  const entries = await host.report.dictionary.query({ path });
  const { spec } = useProject.getState();
  if (!spec) return;

  const trial = applyDictionary(spec, entries, false);
  const unmatched = unmatchedText(trial);
  if (trial.matched === 0) throw new Error(`Nothing in the dictionary matches. ${unmatched}`);
  const replaces = trial.conflicts > 0 && (await askToReplace(trial.conflicts));
  if (replaces === undefined) return;

  // The spec may have been read from disk again while the question was open.
  const outcome = applyDictionary(useProject.getState().spec ?? spec, entries, replaces);
  edit(() => outcome.spec);
  notifications.show({
    message: `${importedText(outcome)} ${unmatched}`,
    ...(unmatched && { color: 'yellow', autoClose: false }),
  });
}

/** Resolves to nothing when the user cancels. */
async function askToReplace(conflicts: number): Promise<boolean | undefined> {
  const answer = await ask({
    title: 'Replace what is written already?',
    message: `In ${counted(conflicts, 'place')}, the dictionary gives another description or code label than this project has.`,
    answers: ['Replace', 'Keep mine'],
  });
  return answer && answer === 'Replace';
}
