import ExcelJS from 'exceljs';
import { parse, stringify } from 'yaml';

/** Tables, their fields, and each field's type and values with their counts. */
export const CLINIC = {
  'patients.csv': {
    id: ['VARCHAR', {}],
    sex: ['VARCHAR', { F: 60, M: 40 }],
    born: ['DATE', {}],
    town: ['VARCHAR', { Ely: 70, Diss: 30 }],
  },
  'visits.csv': { id: ['VARCHAR', {}], patient: ['VARCHAR', {}], day: ['DATE', {}] },
  'notes.csv': { text: ['TEXT', {}] },
};

export async function reportOf(tables) {
  const workbook = new ExcelJS.Workbook();
  const overview = workbook.addWorksheet('Field Overview');
  overview.addRow(['Table', 'Field', 'Description', 'Type', 'Max length', 'N rows']);
  for (const [table, fields] of Object.entries(tables)) {
    const sheet = workbook.addWorksheet(table);
    for (const [index, [field, [type, values]]] of Object.entries(fields).entries()) {
      overview.addRow([table, field, '', type, 10, 100]);
      for (const [row, cells] of [[field, 'Frequency'], ...Object.entries(values)].entries()) {
        sheet.getCell(row + 1, 2 * index + 1).value = cells[0];
        sheet.getCell(row + 1, 2 * index + 2).value = cells[1];
      }
    }
    overview.addRow([]);
  }
  return Buffer.from(await workbook.xlsx.writeBuffer());
}

export function specOf(mappings = [], tables = CLINIC) {
  const source = Object.entries(tables).map(([name, fields]) => ({
    name,
    fields: Object.entries(fields).map(([field, [type]]) => ({ name: field, type })),
  }));
  return stringify({ version: 1, report: 'report.xlsx', target: 'cdm-5.4', mappings, source });
}

export const PERSON = {
  from: 'patients.csv',
  to: 'person',
  key: 'id',
  fields: { gender_source_value: 'sex', year_of_birth: 'year(born)' },
};

/** Opens the small clinic with these mappings. */
export async function openClinic(app, mappings = [], tables = CLINIC) {
  app.write({ 'report.xlsx': await reportOf(tables), 'spec.yaml': specOf(mappings, tables) });
  await app.open('spec.yaml');
  await app.page.getByRole('option', { name: 'patients.csv' }).waitFor();
}

/** Saves, and reads the file as any YAML reader would. */
export async function savedSpec(app) {
  await app.save();
  return parse(app.read('spec.yaml'));
}

/** Opens the bundled example from the Start screen. */
export async function openExample(app, canvas) {
  await app.open();
  await app.page.getByRole('button', { name: /^Open the example/ }).click();
  await canvas.arrow('patients.csv', 'person').waitFor({ state: 'attached' });
}
