import { spawnSync } from 'node:child_process';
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

const BROWSERS = ['chromium', 'chromium-browser', 'google-chrome'] as const;

export function needChromium() {
  return process.env.WARREN_CHROMIUM || needProgram(...BROWSERS);
}

/** Prefers the headless shell, which spends no time on building a browser's window for each test. */
export function needHeadlessChromium() {
  return process.env.WARREN_CHROMIUM || needProgram('chromium-headless-shell', ...BROWSERS);
}

export function needDrivers() {
  const folder = process.env.WARREN_DRIVERS;
  if (folder && existsSync(join(folder, 'node_modules'))) return resolve(folder);
  return missing('The folder of database drivers', 'see docs/developing.md.');
}

/** Gives the Python that has it. */
export function needSqlglot() {
  const python = process.env.WARREN_SQLGLOT_PYTHON ?? 'python3';
  if (spawnSync(python, ['-c', 'import sqlglot']).status === 0) return python;
  return missing('sqlglot', 'see docs/developing.md.');
}

const MONDRIAN_JARS = `mondrian olap4j eigenbase-xom eigenbase-resgen eigenbase-properties cup_runtime
  commons-dbcp commons-pool commons-vfs2 commons-math commons-logging commons-collections3
  commons-io commons-lang log4j-1.2 postgresql`;

/** Gives the class path of Debian's Mondrian, with the JDBC driver for PostgreSQL. */
export function needMondrian() {
  const jars = MONDRIAN_JARS.split(/\s+/).map((name) => `/usr/share/java/${name}.jar`);
  const lacking = jars.find((jar) => !existsSync(jar));
  if (lacking) return missing(lacking, 'see docs/developing.md.');
  return needProgram('javac') && jars.join(delimiter);
}
