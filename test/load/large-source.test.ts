import { join } from 'node:path';
import { expect, onTestFinished, test, vi } from 'vitest';
import { keeperFor } from '../../engines/duckdb/kept-rows.ts';
import { scratchFolder } from '../scratch-folder.ts';
import { load } from './load-files.ts';

vi.mock('../../engines/duckdb/kept-rows.ts', { spy: true });

const SPEC = {
  tables: { visit: { id: 'integer key', size: 'integer' } },
  mappings: [
    { from: 'visits.csv', to: 'visit', key: 'rowid', fields: { size: 'file_row_number' } },
  ],
};

test('a source that is too large for memory loads from a file, and its rows keep their numbers', async () => {
  const inAFile = keeperFor(Number.POSITIVE_INFINITY);
  const keep = vi.spyOn(inAFile, 'keep');
  vi.mocked(keeperFor).mockReturnValue(inAFile);

  const { rows } = await load(SPEC, {
    'visits.csv': 'rowid,file_row_number\nc,70\na,80\nd,many\nb,\n',
  });
  expect(keep).toHaveBeenCalledOnce();
  expect(rows('visit')).toEqual([
    { id: '1', size: '80' },
    { id: '2', size: '' },
    { id: '3', size: '70' },
  ]);
  expect(rows('_warren/rejects')).toMatchObject([
    { source_row: '3', content: '{"rowid":"d","file_row_number":"many"}' },
  ]);
});

test('that file is read from a temporary folder whose name looks like a pattern', async () => {
  vi.mocked(keeperFor).mockReturnValue(keeperFor(Number.POSITIVE_INFINITY));
  vi.stubEnv('TMPDIR', join(scratchFolder({ 'Temp [1] */other': '' }), 'Temp [1] *'));
  onTestFinished(() => void vi.unstubAllEnvs());

  const { rows } = await load(SPEC, { 'visits.csv': 'rowid,file_row_number\na,80\n' });
  expect(rows('visit')).toEqual([{ id: '1', size: '80' }]);
});
