import { counted } from '../../spec/counted.ts';
import { applyDictionary } from '../../spec/dictionary/apply-dictionary.ts';
import { importedText, unmatchedText } from '../../spec/dictionary/outcome-text.ts';
import { Failure } from '../../spec/failure.ts';
import { openSpec } from '../spec/open-spec.ts';
import { saveChanged } from '../spec/save-spec.ts';
import { printable } from '../terminal-text.ts';
import { readDictionary } from './read-dictionary.ts';

/** Writes a data dictionary's descriptions and code labels into a spec file. */
export async function importDictionary(
  specPath: string,
  dictionaryPath: string,
  replace: boolean,
): Promise<{ summary: string; warnings: string[] }> {
  const opened = await openSpec(specPath);
  const outcome = applyDictionary(opened.spec, await readDictionary(dictionaryPath), replace);
  const unmatched = printable(unmatchedText(outcome));
  if (outcome.matched === 0) {
    throw new Failure(`Nothing in ${dictionaryPath} matches ${specPath}. ${unmatched}`);
  }
  if (outcome.spec !== opened.spec) await saveChanged(opened, outcome.spec);
  const kept =
    outcome.conflicts > 0 && !replace
      ? `Kept ${counted(outcome.conflicts, 'text')} that the dictionary words differently. Add --force to replace.`
      : '';
  return { summary: importedText(outcome), warnings: [unmatched, kept].filter(Boolean) };
}
