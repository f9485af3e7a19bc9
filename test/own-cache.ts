import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';

/** Vitest's global set-up. The tests' vocabularies stay out of the user's cache, and out of later runs. */
export default function useOwnCache() {
  const folder = mkdtempSync(join(tmpdir(), 'test-cache-'));
  process.env.XDG_CACHE_HOME = folder;
  return () => rmSync(folder, { recursive: true, force: true });
}
