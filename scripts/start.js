// Usage: node scripts/start.js [FILE] [OPTIONS OF `warren open`]
// Opens the workbench in Electron where its binary is installed, and else in the browser.
import { spawn } from 'node:child_process';
import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';

const ROOT = fileURLToPath(new URL('..', import.meta.url));

/**
 * Importing the package would give the same path, but would first download a missing binary.
 * @returns {string | undefined}
 */
function installedElectron() {
  const pointer = join(ROOT, 'node_modules/electron/path.txt');
  if (!existsSync(pointer)) return undefined;
  const binary = join(ROOT, 'node_modules/electron/dist', readFileSync(pointer, 'utf8'));
  return existsSync(binary) ? binary : undefined;
}

const args = process.argv.slice(2);
// The options, such as --port, are all about the browser.
const electron = args.some((arg) => arg.startsWith('-')) ? undefined : installedElectron();
const entry = electron ? [join(ROOT, 'dist/desktop.js')] : [join(ROOT, 'dist/warren.js'), 'open'];

const workbench = spawn(electron ?? process.execPath, [...entry, ...args], {
  stdio: 'inherit',
  // npm runs scripts in the package's folder, but a file is named from where the user stands.
  cwd: process.env.INIT_CWD,
});
process.on('SIGTERM', () => workbench.kill());
workbench.on('exit', (status) => process.exit(status ?? 1));
