import { execFileSync } from 'node:child_process';
import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { strFromU8, unzipSync } from 'fflate';
import { describe, expect, test } from 'vitest';
import { renderWord } from '../../host/generate/word.ts';
import { openSpec } from '../../host/spec/open-spec.ts';
import { needProgram } from '../needs.ts';
import { workbookBytes } from '../report/workbook-file.ts';
import { scratchFolder } from '../scratch-folder.ts';

const SPEC = String.raw`
version: 1
title: "O'Brien <b>& sons</b>"
report: report.xlsx
target: cdm-5.4
mappings:
  - from: patients
    to: person
    key: id
    where: born is not null
    logic: "note-01 with a bell \a"
    comment: "note-02\nnote-03"
    fields:
      year_of_birth: { expression: year(born), logic: note-04, comment: note-05 }
      gender_concept_id: { from: sex, values: { M: 8507, F: 8532 } }
      gone_field: { from: sex, logic: note-06 }
      month_of_birth: { logic: note-07 }
  - from: gone_source
    to: gone_target
    logic: note-08
source:
  - name: patients
    description: note-09
    comment: note-10
    fields:
      - { name: id, type: INT }
      - { name: born, type: DATE }
      - { name: sex, type: VARCHAR, description: note-11, comment: note-12 }
      - { name: last_name, type: VARCHAR }
      - { name: diagnosis, type: VARCHAR }
targetNotes:
  - { name: person, comment: note-13, fields: [{ name: location_id, comment: note-14 }] }
  - { name: specimen, comment: note-15, fields: [{ name: quantity, comment: note-16 }] }
`;

// As WhiteRabbit writes it: names are listed, and so are rare values.
const REPORT = workbookBytes({
  'Field Overview': [
    ['Table', 'Field', 'Type', 'N rows'],
    ...['sex', 'last_name', 'diagnosis'].map((field) => ['patients', field, 'VARCHAR', 900]),
  ],
  patients: [
    ['sex', 'Frequency', 'last_name', 'Frequency', 'diagnosis', 'Frequency'],
    ['Common', 500, 'Plantedname', 300, 'Plantedrarity', 6],
  ],
});

async function writeDocument(files) {
  const folder = scratchFolder(files);
  const path = join(folder, 'etl.docx');
  writeFileSync(path, await renderWord(await openSpec(join(folder, 'spec.yaml'))));
  const parts = Object.values(unzipSync(readFileSync(path)));
  const xml = parts.map((part) => strFromU8(part)).join('');
  return { folder, path, xml, text: xml.replace(/<[^>]*>/g, '') };
}

test('every logic, comment and description is there, also of what is unmapped or gone', async () => {
  const { text } = await writeDocument({ 'spec.yaml': SPEC });
  const notes = SPEC.match(/note-\d\d/g);
  expect(notes).toHaveLength(16);
  expect(notes.filter((note) => !text.includes(note))).toEqual([]);
});

test('rules are sentences, and a value map is a table', async () => {
  const { text } = await writeDocument({ 'spec.yaml': SPEC });
  expect(text).toContain('Only rows where born is not empty are loaded.');
  expect(text).toContain('note-04Rule: Take the year of born.');
  expect(text).toContain('M8507 (MALE)F8532 (FEMALE)any other valuethe row is rejected');
  expect(text).toContain('race_concept_idRequired, and not mapped.');
});

test('a common value is shown, but no name and no rare value that the report lists', async () => {
  const { text, xml } = await writeDocument({ 'spec.yaml': SPEC, 'report.xlsx': REPORT });
  expect(text).toContain('sexVARCHARCommon');
  expect(text).toContain('last_nameVARCHARwithheld');
  expect(xml).not.toContain('Planted');
});

test('headings have their styles, and each table repeats its header', async () => {
  const { xml } = await writeDocument({ 'spec.yaml': SPEC });
  expect(xml).toMatch(/"Heading1"(?:(?!<\/w:p>).)*>person</);
  expect(xml).toMatch(/"Heading2"(?:(?!<\/w:p>).)*>From patients</);
  expect(xml.match(/<w:tblHeader\/>/g)).toHaveLength(xml.match(/<w:tbl>/g).length);
});

const soffice = needProgram('soffice');
const pdftotext = needProgram('pdftotext');

describe.skipIf(!soffice || !pdftotext)('in LibreOffice', () => {
  test('it opens, and the contents give the right pages', { timeout: 180_000 }, async () => {
    const { folder, path } = await writeDocument({ 'spec.yaml': SPEC, 'report.xlsx': REPORT });
    const profile = `-env:UserInstallation=${pathToFileURL(join(folder, 'profile'))}`;
    const convert = ['--headless', '--convert-to', 'pdf', '--outdir', folder, path];
    execFileSync(soffice, [profile, ...convert], { stdio: 'ignore' });
    const pdf = join(folder, 'etl.pdf');
    const pages = execFileSync(pdftotext, ['-layout', pdf, '-'], { encoding: 'utf8' }).split('\f');

    expect(pages[0]).toContain("O'Brien <b>& sons</b>");
    expect(pages[2], 'the diagram').toMatch(/patients +person/);
    for (const title of ['Overview', 'person', 'Appendix: source tables']) {
      const [, page] = new RegExp(`${title}\\.+ ?(\\d+)`).exec(pages[1]);
      expect(pages[page - 1].trim()).toMatch(new RegExp(`^${title}\\n[^]* ${page}$`));
    }
  });
});
