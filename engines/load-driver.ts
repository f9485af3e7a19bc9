import { createRequire } from 'node:module';
import { join, resolve } from 'node:path';
import envPaths from 'env-paths';
import { Failure } from '../spec/failure.ts';

interface Driver {
  /** The npm package. */
  readonly name: string;
  /** The versions that the engine was written for, such as `12`. */
  readonly version: string;
  /** What needs it, such as `SQL Server`. */
  readonly source: string;
}

/**
 * A driver that the user installs: from Warren's folder for drivers, which outlives an update of
 * Warren, or else from beside Warren. `Module` is the caller's word for what the package exports.
 */
export function loadDriver<Module>({ name, version, source }: Driver): Module {
  const folder = resolve(
    process.env.WARREN_DRIVERS || join(envPaths('warren', { suffix: '' }).data, 'drivers'),
  );
  for (const base of [join(folder, 'package.json'), import.meta.url]) {
    const load = createRequire(base);
    if (isInstalled(load, name)) return load(name);
  }
  throw new Failure(
    `${source} needs the driver ${name}, which is not installed. Install it with:\n` +
      `npm install --prefix "${folder}" ${name}@${version}`,
  );
}

function isInstalled(load: NodeJS.Require, name: string): boolean {
  try {
    load.resolve(name);
    return true;
  } catch {
    return false;
  }
}
