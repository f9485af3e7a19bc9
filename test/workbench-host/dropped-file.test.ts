import { readdirSync, readFileSync } from 'node:fs';
import ExcelJS from 'exceljs';
import { expect, test, vi } from 'vitest';
import { scratchFolder } from '../scratch-folder.ts';

test('keeps a copy of a dropped spec or model, and none of patient data with such an ending', async () => {
  const home = scratchFolder();
  for (const name of ['HOME', 'XDG_DATA_HOME', 'LOCALAPPDATA']) vi.stubEnv(name, home);
  const { keepDroppedFile } = await import('../../host/user-data/dropped-file.ts');

  const workbook = new ExcelJS.Workbook();
  workbook.addWorksheet('Patients').addRows([['name'], ['Zebedee']]);
  const sheet = Buffer.from(await workbook.xlsx.writeBuffer());
  await expect(keepDroppedFile('patients.xlsx', sheet)).rejects.toThrow('patients.xlsx');
  const list = Buffer.from('- name: Zebedee\n');
  await expect(keepDroppedFile('patients.yaml', list)).rejects.toThrow('patients.yaml');
  expect(readdirSync(home, { recursive: true })).toEqual([]);

  const spec = readFileSync('examples/clinic/spec.yaml');
  const model = Buffer.from('name: m\ntables: [{ name: t, fields: [{ name: a, type: date }] }]\n');
  for (const content of [spec, model]) {
    expect(readFileSync(await keepDroppedFile('sent.yaml', content))).toEqual(content);
  }
});
