import { hasEnding } from '../../spec/names/has-ending.ts';
import { host } from '../api/host.ts';
import { agreesTo } from '../widgets/ask.tsx';
import { pickPath } from './pick-path.tsx';

/** Asks where to write a file, and whether to replace one that is there. Cancel gives nothing. */
export async function pickOutputFile(
  title: string,
  suggestion: string,
  ending: string,
): Promise<string | undefined> {
  const picked = await pickPath({ title, kind: 'new', endings: [ending], near: suggestion });
  if (!picked) return undefined;
  const path = hasEnding(picked, [ending]) ? picked : picked + ending;
  return (await mayWriteTo(path)) ? path : undefined;
}

/** Resolves to true when nothing is at the path, or the user lets it be replaced. */
export async function mayWriteTo(path: string): Promise<boolean> {
  const { kind } = await host.files.describe.query({ path });
  if (kind === 'missing') return true;
  return agreesTo('Replace', {
    title: kind === 'file' ? 'Replace the file?' : 'Write into the folder?',
    message:
      kind === 'file'
        ? `${path} already exists.`
        : `${path} already exists. Files in it that have the same names will be replaced.`,
  });
}
