import { existsSync, readFileSync, realpathSync } from 'node:fs';
import { createRequire } from 'node:module';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { Failure } from '../../spec/failure.ts';
import { type Dependency, LIST_FILE, NOTICES_FILE, readPackage } from './dependency.ts';

interface ListedDependency extends Dependency {
  /** The bundle that holds it, or `installed` for a package that npm put beside Warren. */
  readonly part: 'program' | 'workbench' | 'installed';
  /** The files that hold its licence's text. */
  readonly notices: readonly string[];
}

// This code runs from a bundle in dist/.
const DIST = fileURLToPath(new URL('.', import.meta.url));

/** Every library that runs as part of this copy of Warren. */
export function listDependencies(): ListedDependency[] {
  return [
    ...installedWith(join(DIST, '..')),
    ...bundledIn(DIST, 'program'),
    ...bundledIn(join(DIST, 'workbench'), 'workbench'),
  ];
}

function bundledIn(folder: string, part: ListedDependency['part']): ListedDependency[] {
  const path = join(folder, LIST_FILE);
  if (!existsSync(path))
    throw new Failure(`The ${part} has not been built. Run \`npm run build\`.`);
  const bundled: Dependency[] = JSON.parse(readFileSync(path, 'utf8'));
  return bundled.map((each) => ({ ...each, part, notices: [join(folder, NOTICES_FILE)] }));
}

/** Read now and not by the build, since the versions and the native part differ by machine. */
function installedWith(folder: string): ListedDependency[] {
  const { resolve } = createRequire(join(realpathSync(folder), 'package.json'));
  return readPackage(folder).needs.flatMap((needed) => {
    const found = resolve
      .paths(needed)
      ?.map((path) => join(path, needed))
      .find((path) => existsSync(join(path, 'package.json')));
    if (!found) return [];
    const { name, version, licence, notices } = readPackage(found);
    return [{ name, version, licence, part: 'installed', notices }, ...installedWith(found)];
  });
}
