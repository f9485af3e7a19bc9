import { expect, test, vi } from 'vitest';
import { keeperFor } from '../../engines/duckdb/kept-rows.ts';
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
