import { join } from 'node:path';
import { expect, test } from 'vitest';
import { casesRouter } from '../../host/api/cases-router.ts';
import { scratchFolder } from '../scratch-folder.ts';

test("a relative path to the cases starts at the spec's folder", async () => {
  const folder = scratchFolder({ 'spec.yaml': '', 'more.cases.yaml': '' });
  const origin = join(folder, 'spec.yaml');
  const found = await casesRouter.createCaller({}).file({ origin, path: 'more.cases.yaml' });
  expect(found).toEqual({ path: join(folder, 'more.cases.yaml'), exists: true });
});
