import { resolve } from 'node:path';

/** The file that a double-click or the command line gave. Switches are Chromium's. */
export function launchFile(
  argv: readonly string[],
  isPackaged: boolean,
  folder: string,
): string | undefined {
  const [, ...operands] = argv.filter((argument) => !argument.startsWith('-'));
  // From a checkout, the first operand is the app's own script.
  const file = operands[isPackaged ? 0 : 1];
  return file && resolve(folder, file);
}
