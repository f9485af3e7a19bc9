import { vi } from 'vitest';
import { scratchFolder } from '../../scratch-folder.ts';

/** Puts `module` in a driver's place, for a protocol that no mock speaks. */
export function standInDriver(name, module) {
  const folder = scratchFolder({
    [`node_modules/${name}/index.js`]: 'module.exports = globalThis.standInDriver;',
  });
  vi.stubGlobal('standInDriver', module);
  vi.stubEnv('WARREN_DRIVERS', folder);
}
