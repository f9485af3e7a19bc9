import { execFileSync, spawn } from 'node:child_process';
import { once } from 'node:events';
import { truncateSync } from 'node:fs';
import { join } from 'node:path';
import { scratchFolder } from '../scratch-folder.ts';
import { WARREN } from '../warren.ts';

export const isThorough = Boolean(process.env.WARREN_ALL_LIMITS);

const LARGE_FILES = join(import.meta.dirname, 'large-files.py');

/** Writes one of the kinds of file in large-files.py. */
export function large(kind, ...sizes) {
  return (path) => execFileSync('python3', [LARGE_FILES, kind, path, ...sizes.map(String)]);
}

/** Some commands print gigabytes. */
const MOST_KEPT = 2 ** 24;

/** Runs the built command on the files. A number stands for that many zeros, and a function writes its file. */
export async function runCapped({ files, command }, { heapMb, memoryMb, cpuSeconds, fileGb = 3 }) {
  const later = Object.entries(files).filter(([, it]) => /number|function/.test(typeof it));
  const cwd = scratchFolder({ ...files, ...Object.fromEntries(later.map(([name]) => [name, ''])) });
  for (const [name, content] of later) {
    if (typeof content === 'number') truncateSync(join(cwd, name), content);
    else await content(join(cwd, name));
  }
  const caps = [
    `--data=${memoryMb * 2 ** 20}`,
    `--cpu=${cpuSeconds}`,
    `--fsize=${fileGb * 1e9}`,
    '--core=0',
  ];
  const node = [process.execPath, `--max-old-space-size=${heapMb}`];
  const child = spawn('prlimit', [...caps, ...node, WARREN, ...command.split(' ')], { cwd });
  const [stdout, stderr, [status, signal]] = await Promise.all([
    startOf(child.stdout),
    startOf(child.stderr),
    once(child, 'close'),
  ]);
  return { status: signal ?? status, output: stderr + stdout };
}

async function startOf(stream) {
  let text = '';
  for await (const piece of stream.setEncoding('utf8')) if (text.length < MOST_KEPT) text += piece;
  return text;
}
