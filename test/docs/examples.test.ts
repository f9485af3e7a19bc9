import { copyFileSync, cpSync, readFileSync, symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { afterAll, afterEach, beforeAll, expect, test, vi } from 'vitest';
import { needPostgresql } from '../database-servers.ts';
import { startOpenSrp } from '../entities/opensrp-server.ts';
import { needProgram, needPublicData } from '../needs.ts';
import { suiteFolder } from '../scratch-folder.ts';
import { warren } from '../warren.ts';
import { startClinicDatabase } from './clinic-database.ts';
import { followPage } from './follow-page.ts';
import { blocksOf, continuedPage, PAGES, ROOT } from './pages.ts';

const POSTGRESQL = 'postgresql://me@db/clinic';
const data = needPublicData();
const NEEDS = {
  ATHENA: data,
  [POSTGRESQL]: needPostgresql() && needProgram('psql'),
  Rscript: needProgram('Rscript'),
};

const scratch = suiteFolder();
const clinic = join(scratch, 'clinic');
const followed = new Map<string, Promise<string>>();
let database;

beforeAll(async () => {
  expect(warren(['example', clinic]).status).toBe(0);
  symlinkSync(join(ROOT, 'examples'), join(clinic, 'examples'));
  if (data) {
    symlinkSync(join(data, 'synthea/dbt-27/csv'), join(clinic, 'CSV'));
    symlinkSync(join(data, 'synthea/dbt-27/vocabulary'), join(clinic, 'ATHENA'));
  }
  if (!NEEDS[POSTGRESQL]) return;
  database = await startClinicDatabase(clinic);
  copyFileSync(database.caFile, join(clinic, 'ca.pem'));
});
afterEach(() => {
  process.chdir(ROOT);
  vi.unstubAllEnvs();
});
afterAll(() => database?.stop());

/** Each page gets them as new. */
function servers() {
  let reset;
  return {
    [POSTGRESQL]: async () => {
      reset ??= database.reset();
      await reset;
      return database.url;
    },
    'https://me@opensrp.example/opensrp': async () => {
      const events = readFileSync('export/event.ndjson', 'utf8').trim().split('\n');
      return (await startOpenSrp({ 'event/getAll': events })).url.replace('//', '//me@');
    },
  };
}

/** Follows a page once, however many continue from it, and gives its folder. */
function folderAfter(page) {
  async function follow() {
    const earlier = continuedPage(page);
    const folder = join(scratch, page, 'clinic');
    cpSync(earlier ? await folderAfter(earlier) : clinic, folder, { recursive: true });
    process.chdir(folder);
    await followPage(page, servers());
    return folder;
  }
  if (!followed.has(page)) followed.set(page, follow());
  return followed.get(page);
}

for (const page of PAGES.filter((it) => blocksOf(it).length > 0)) {
  const uses = (word) => blocksOf(page).some(({ text }) => text.includes(word));
  const lacksProgram = Object.entries(NEEDS).some(([word, isThere]) => !isThere && uses(word));
  test.skipIf(lacksProgram)(`the examples of ${page} run as shown`, async () => {
    await folderAfter(page);
  });
}
