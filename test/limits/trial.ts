import { execFile } from 'node:child_process';
import { truncateSync } from 'node:fs';
import { join } from 'node:path';
import { promisify } from 'node:util';
import { scratchFolder } from '../scratch-folder.ts';
import { WARREN } from '../warren.ts';

export const times = (count, make) => Array.from({ length: count }, (_, at) => make(at));

/** Runs the built command on the files. A number stands for a file of that many zeros. */
export async function runCapped({ files, command }, { heapMb, memoryMb, cpuSeconds }) {
  const sizes = Object.entries(files).filter(([, content]) => typeof content === 'number');
  const cwd = scratchFolder({ ...files, ...Object.fromEntries(sizes.map(([name]) => [name, ''])) });
  for (const [name, size] of sizes) truncateSync(join(cwd, name), size);
  const caps = [
    `--data=${memoryMb * 2 ** 20}`,
    `--cpu=${cpuSeconds}`,
    `--fsize=${3e9}`,
    '--core=0',
  ];
  const node = [process.execPath, `--max-old-space-size=${heapMb}`];
  const {
    code: status = 0,
    signal,
    stdout,
    stderr,
  } = await promisify(execFile)('prlimit', [...caps, ...node, WARREN, ...command.split(' ')], {
    cwd,
    encoding: 'utf8',
    maxBuffer: 1 << 28,
  }).catch((error) => error);
  return { status: signal ?? status, output: stdout + stderr };
}
