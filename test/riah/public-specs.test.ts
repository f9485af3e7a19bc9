import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { gunzipSync } from 'node:zlib';
import { describe, expect, test } from 'vitest';
import { needPublicData } from '../needs.ts';
import { scratchFolder } from '../scratch-folder.ts';
import { warren } from '../warren.ts';
import { shownBy } from './riah-file.ts';

const data = needPublicData();
const publicSpec = (name) => join(data, 'riah-specs', name);
const unpacked = (path) => gunzipSync(readFileSync(path)).toString();

describe.skipIf(!data)('the public specs', () => {
  // The counts are those in the data's README.
  test.each([
    ['wr-example-0.10.0.json.gz', 2, 3],
    ['wr-example-2019.gz', 10, 123],
    ['wr-example-sql-2019.json.gz', 1, 1],
    ['wr-test-etl-specs.json.gz', 7, 48],
    ['etl-synthea-v6-2019.json.gz', 12, 105],
    ['cms-synpuf-cdm5-2015.json.gz', 47, 1025],
  ])('%s imports whole, and survives export and import', (name, tableArrows, fieldArrows) => {
    const cwd = scratchFolder();
    const imported = warren(['import', publicSpec(name), '--out', 'first.yaml'], { cwd });
    expect(imported.stdout).toContain(
      `Table arrows: ${tableArrows}. Field arrows: ${fieldArrows}.`,
    );

    const exported = warren(['export', 'first.yaml', '--out', 'back.json.gz'], { cwd });
    expect(exported).toMatchObject({ status: 0, stderr: '' });
    expect(shownBy(JSON.parse(unpacked(join(cwd, 'back.json.gz'))))).toEqual(
      shownBy(JSON.parse(unpacked(publicSpec(name)))),
    );

    warren(['import', 'back.json.gz', '--out', 'second.yaml'], { cwd });
    expect(readFileSync(join(cwd, 'second.yaml'), 'utf8')).toBe(
      readFileSync(join(cwd, 'first.yaml'), 'utf8'),
    );
  });

  test('the binary format of early versions is refused, with the remedy', () => {
    const args = ['import', publicSpec('cms-synpuf-cdm4-2015-legacy'), '--out', 'spec.yaml'];
    const { status, stderr } = warren(args, { cwd: scratchFolder() });
    expect(status).toBe(1);
    expect(stderr).toContain('save it again as .json.gz');
  });
});
