import { existsSync } from 'node:fs';
import { delimiter, join, resolve } from 'node:path';

// Each function returns a path, or says what is missing and returns '' so that the suite can skip.
// With WARREN_SKIP_NOTHING set, as .ci/run sets it, a missing part is a failure instead.

function missing(what: string, remedy: string) {
  const message = `${what} is missing: ${remedy}`;
  if (process.env.WARREN_SKIP_NOTHING) throw new Error(message);
  process.stderr.write(`Skipping tests. ${message}\n`);
  return '';
}

export function needPublicData() {
  const folder = process.env.WARREN_TEST_DATA;
  if (folder && existsSync(folder)) return resolve(folder);
  return missing('The public test data', 'set WARREN_TEST_DATA to its folder.');
}

export function needProgram(...names: [string, ...string[]]) {
  const folders = (process.env.PATH ?? '').split(delimiter);
  const candidates = names.flatMap((name) => folders.map((folder) => join(folder, name)));
  return candidates.find(existsSync) ?? missing(names[0], 'install it and put it on the PATH.');
}

export function needChromium() {
  return (
    process.env.WARREN_CHROMIUM || needProgram('chromium', 'chromium-browser', 'google-chrome')
  );
}

export function needDrivers() {
  const folder = process.env.WARREN_DRIVERS;
  if (folder && existsSync(join(folder, 'node_modules'))) return resolve(folder);
  return missing('The folder of warehouse drivers', 'see "Tests" in docs/warehouses.md.');
}
