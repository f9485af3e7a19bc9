import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { createInterface } from 'node:readline';
import { WARREN } from './warren.ts';

/** Runs `warren open` in a folder, which is also its home: it never meets the user's own projects. */
export async function startWorkbench(folder: string, args: string[] = [], open = [WARREN, 'open']) {
  const home = { HOME: folder, USERPROFILE: folder, XDG_DATA_HOME: '', LOCALAPPDATA: folder };
  const host = spawn(process.execPath, [...open, '--no-browser', ...args], {
    cwd: folder,
    env: { ...process.env, ...home, INIT_CWD: folder },
    stdio: ['ignore', 'pipe', 'pipe'],
  });
  const exited = once(host, 'close');
  let stderr = '';
  host.stderr.on('data', (text) => {
    stderr += text;
  });

  async function stop(signal: NodeJS.Signals = 'SIGTERM') {
    host.kill(signal);
    await exited;
  }
  for await (const url of createInterface(host.stdout)) return { url, pid: host.pid, stop };
  await exited;
  throw new Error(`The workbench did not start: ${stderr}`);
}
