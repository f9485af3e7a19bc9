import { fileURLToPath } from 'node:url';
import type { CopyingLoad } from '../inputs/copying-load.ts';
import type { LoadServer } from '../load-servers.ts';
import { type Contender, warrenCommand } from '../time-processes.ts';

const BASELINE = fileURLToPath(new URL('./load.js', import.meta.url));

/** The most that any load may take. */
export const PEAK_BYTES = 2e9;

export function byHand({ script, source }: Omit<CopyingLoad, 'spec'>): Contender {
  const output = `${source}-by-hand`;
  const command = [process.execPath, BASELINE, script, source, output] as const;
  return { name: 'hand-written SQL', command, output };
}

/** `ending` is that of the destination: none for a folder. */
export function warrenLoad(
  { spec, source }: Omit<CopyingLoad, 'script'>,
  ending = '',
  ...options: string[]
): Contender {
  return warrenCommand(['run', spec, '--source', source, ...options], `${source}-loaded${ending}`);
}

export function loadInto(server: LoadServer, spec: string, source: string): Contender {
  const load = warrenCommand(['run', spec, '--source', source, '--out', server.target]);
  return { ...load, before: server.emptyTarget };
}
