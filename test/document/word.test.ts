import { execFileSync } from 'node:child_process';
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { strFromU8, unzipSync } from 'fflate';
import { describe, expect, test } from 'vitest';
import { needProgram } from '../needs.ts';
import { generated } from './generated.ts';
import { SPEC, sampleProject } from './sample-project.ts';

test('headings have their styles, and each table repeats its header', async () => {
  const files = await generated(sampleProject(), 'word');
  const xml = strFromU8(unzipSync(files['etl.docx'])['word/document.xml']);
  expect(xml).toMatch(/"Heading1"(?:(?!<\/w:p>).)*>person</);
  expect(xml).toMatch(/"Heading2"(?:(?!<\/w:p>).)*>From patients</);
  expect(xml.match(/<w:tblHeader\/>/g)).toHaveLength(xml.match(/<w:tbl>/g).length);
});

const soffice = needProgram('soffice');
const pdftotext = needProgram('pdftotext');

describe.skipIf(!soffice || !pdftotext)('in LibreOffice', () => {
  test('the contents give the right pages, short or long', async () => {
    const folder = sampleProject();
    await generated(folder, 'word', { out: 'short.docx' });
    const fields = Array.from({ length: 500 }, (_, number) => `{ name: f${number}, type: INT }`);
    const wide = `  - { name: wide, fields: [${fields}] }\nformerSource:`;
    writeFileSync(join(folder, 'spec.yaml'), SPEC.replace('formerSource:', wide));
    await generated(folder, 'word', { out: 'long.docx' });

    const profile = `-env:UserInstallation=${pathToFileURL(join(folder, 'profile'))}`;
    const convert = ['--headless', '--convert-to', 'pdf', 'short.docx', 'long.docx'];
    execFileSync(soffice, [profile, ...convert], { cwd: folder, stdio: 'ignore' });
    for (const pdf of ['short.pdf', 'long.pdf']) {
      const text = execFileSync(pdftotext, ['-layout', join(folder, pdf), '-'], {
        encoding: 'utf8',
      });
      const pages = text.split('\f');
      expect(pages[0]).toContain("O'Brien <b>& sons</b>");
      expect(pages[2], 'the diagram').toMatch(/patients.*person/s);
      for (const title of ['Overview', 'person', 'Appendix: open problems']) {
        const [, page] = new RegExp(`^${title}\\.+ ?(\\d+)`, 'm').exec(pages[1]);
        expect(pages[page - 1].trim()).toMatch(new RegExp(`^${title}\\n[^]* ${page}$`));
      }
    }
  });
});
