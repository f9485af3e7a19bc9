import { execFileSync, spawnSync } from 'node:child_process';
import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { describe, expect, test } from 'vitest';
import { readReport } from '../../host/report/open-report.ts';
import { needProgram, needPublicData } from '../needs.ts';

const SCRIPT = fileURLToPath(new URL('read-with-openpyxl.py', import.meta.url));

// Debian's python3-openpyxl serves the system's Python, which need not be first on the PATH.
const hasOpenpyxl = (python) => spawnSync(python, ['-c', 'import openpyxl']).status === 0;
const python = ['python3', '/usr/bin/python3'].find(hasOpenpyxl) ?? needProgram('python3-openpyxl');
const data = needPublicData();

describe.skipIf(!data || !python)('the public scan reports', () => {
  const folder = join(data, 'scan-reports');
  const files = data ? readdirSync(folder).filter((file) => file.endsWith('.xlsx')) : [];

  test.each(files)('%s reads as openpyxl reads it', async (file) => {
    const path = join(folder, file);
    const expected = execFileSync(python, [SCRIPT, path], { encoding: 'utf8', maxBuffer: 1 << 28 });
    const tables = (await readReport(path)).tables.map(({ name, fields }) => [
      name,
      fields.map(({ name, type, description, maxLength, fractionEmpty = null, values }) => {
        return { name, type, description, maxLength, fractionEmpty, values };
      }),
    ]);
    expect(Object.fromEntries(tables)).toEqual(JSON.parse(expected));
  });
});
