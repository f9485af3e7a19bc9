import { execFileSync } from 'node:child_process';
import { strFromU8, unzipSync } from 'fflate';
import { describe, expect, test } from 'vitest';
import { needProgram } from '../needs.ts';
import { generated } from './generated.ts';
import { AWKWARD, SPEC, sampleProject } from './sample-project.ts';

// GitHub's own reader of Markdown.
const cmark = needProgram('cmark-gfm');
const GFM = ['--unsafe', ...['table', 'strikethrough', 'autolink'].flatMap((name) => ['-e', name])];
const fromMarkdown = (input) => execFileSync(cmark, GFM, { input, encoding: 'utf8' });

const MARKUP = {
  word: (files) => strFromU8(unzipSync(files['etl.docx'])['word/document.xml']),
  html: (files) => Object.values(files).join(''),
  markdown: (files) => {
    const named = (end) =>
      Object.keys(files).flatMap((name) => (name.endsWith(end) ? files[name] : []));
    return fromMarkdown(named('.md').join('\n')) + named('.svg').join('');
  },
};

function textOf(markup) {
  const entities = { lt: '<', gt: '>', quot: '"', apos: "'", amp: '&' };
  return markup.replace(/\n?<[^>]*>\n?/g, '').replace(/&(\w+);/g, (_, name) => entities[name]);
}

for (const [format, markupOf] of Object.entries(MARKUP)) {
  test.skipIf(format === 'markdown' && !cmark)(`the whole document is in ${format}`, async () => {
    const markup = markupOf(await generated(sampleProject(), format));
    const text = textOf(markup);

    const notes = SPEC.match(/note-\d\d/g);
    expect(notes).toHaveLength(26);
    expect(
      notes.filter((note) => !text.includes(note)),
      'notes that are lost',
    ).toEqual([]);
    expect(text).toContain(AWKWARD);
    expect(text).toMatch(/- note-02\s?# note-03/);

    expect(text).toContain('Only rows where born is not empty are loaded.');
    expect(text).toContain('note-04Rule: Take the year of born.');
    expect(text).toContain('M8507 (MALE)F8532 (FEMALE)any other valuethe row is rejected');
    expect(text).toContain('Step 1: Keep the rows where day is more than the parameter cutoff');
    expect(text).toContain('Where there is no such table, it goes to observation.');
    expect(text).toContain('The standard concept of code in SNOMED. Several give a row each.');
    expect(text, 'the diagram leads past the relation').toContain('patients.born');
    expect(text, 'the fields that nothing reads').toContain('visitsspare');

    expect(text).toContain('sexVARCHARCommon');
    expect(text).toContain('last_nameVARCHARwithheld');
    expect(text, 'an open problem').toContain('The value map lacks "Common"');
    expect(markup).not.toContain('Planted');
  });
}

describe('pages', () => {
  test.each([
    ['html', /(?:href|src)="([^"#]+)/g, 'index.html person.html source_appendix.html'],
    ['markdown', /(?<!\\)\]\(([^)]+)\)/g, 'index.md person.md source_appendix.md'],
  ])('in %s link only to files of their folder', async (format, link, expected) => {
    const files = await generated(sampleProject(), format);
    const linked = [...Object.values(files).join('').matchAll(link)].map(([, name]) => name);
    expect(new Set(linked)).toEqual(new Set(Object.keys(files)));
    expect(linked).toEqual(expect.arrayContaining(expected.split(' ')));
  });

  test('become one where the name ends in .html', async () => {
    const [page] = Object.values(await generated(sampleProject(), 'html', { out: 'etl.html' }));
    const links = [...`${page}`.matchAll(/href="(.*?)"/g)].map(([, link]) => link);
    expect(links).toContain('#person');
    for (const link of links) expect(`${page}`).toContain(`id="${link.slice(1)}"`);
  });

  test('say how a drug from the stem table gets the end that it requires', async () => {
    const page = `${(await generated(sampleProject(), 'markdown'))['drug_exposure.md']}`;
    expect(page).toMatch(/drug_exposure_end_date.*Rule:.*days_supply/);
  });

  test('give the load order, with each table after those that it needs', async () => {
    const index = `${(await generated(sampleProject(), 'markdown'))['index.md']}`;
    const order = [...index.matchAll(/^\| \d+ \| \[(\w+)/gm)].map(([, table]) => table);
    const chain = ['person', 'stem_table', 'condition_occurrence', 'condition_era'];
    expect(order.filter((table) => chain.includes(table))).toEqual(chain);
  });
});
