import { join } from 'node:path';
import { writeOutputFile } from '../write-output-file.ts';
import { dataFolder, readKeptJson } from './data-folder.ts';

const keptPath = async (): Promise<string> => join(await dataFolder(), 'vocabulary.json');

/** The user's Athena download, or empty. It belongs to the machine, so no spec holds it. */
export async function vocabularyFolder(): Promise<string> {
  const kept = await readKeptJson(await keptPath());
  return typeof kept === 'string' ? kept : '';
}

export async function keepVocabularyFolder(folder: string): Promise<void> {
  await writeOutputFile(await keptPath(), JSON.stringify(folder), { followsLinks: true });
}
