import { existsSync } from 'node:fs';
import { resolve } from 'node:path';
import open from 'open';
import { onExit } from 'signal-exit';
import { Failure } from '../failure.ts';
import { type ServerOptions, startServer } from './start-server.ts';

interface WorkbenchOptions extends ServerOptions {
  /** Whether to show the workbench in the user's browser. */
  readonly browser: boolean;
}

/** Serves the workbench until the process ends, and returns its address. */
export async function openWorkbench({ file, port, browser }: WorkbenchOptions): Promise<string> {
  if (file && !existsSync(file)) {
    throw new Failure(`${file} does not exist. Give a spec, a scan report or a folder to scan.`);
  }
  // Saving listens for Ctrl-C only while it writes. One that came as it stopped would be lost.
  onExit(() => {});
  const server = await startServer({ file: file && resolve(file), port });
  // A machine without a browser is no failure: the address is printed either way.
  if (browser) open(server.launchUrl).catch(() => {});
  return server.url;
}
