import { existsSync, readdirSync } from 'node:fs';
import { join } from 'node:path';
import GithubSlugger from 'github-slugger';
import { expect, test } from 'vitest';
import { linkedPath, PAGES, ROOT, tokensOf } from './pages.ts';

const exists = (path) => existsSync(join(ROOT, path));

function linksOf(page) {
  const hrefs = tokensOf(page, 'link', 'image').map(({ href }) => href);
  return hrefs
    .filter((href) => !/^\w+:/.test(href))
    .map((href) => {
      const [path, anchor] = href.split('#');
      return { page, href, path: path ? linkedPath(page, path) : page, anchor };
    });
}

function anchorsOf(page) {
  const slugger = new GithubSlugger();
  return tokensOf(page, 'heading').map(({ text }) => slugger.slug(text));
}

test('every link leads to a file, and to a heading that it has', () => {
  const isSound = ({ path, anchor }) =>
    exists(path) && (anchor === undefined || anchorsOf(path).includes(anchor));
  expect(PAGES.flatMap(linksOf).filter((link) => !isSound(link))).toEqual([]);
});

test('the README lists every page of the manual', () => {
  const listed = linksOf('README.md').map(({ path }) => path);
  const manual = PAGES.filter((page) => page.startsWith('docs/'));
  expect(manual).toContain('docs/tutorial.md');
  expect(manual.filter((page) => !listed.includes(page))).toEqual([]);
});

test("every path that a page gives into the repository's folders is there", () => {
  const isFolder = (name) => readdirSync(ROOT).includes(name) && !/^(out|dist)$/.test(name);
  const paths = PAGES.flatMap((page) => tokensOf(page, 'code', 'codespan'))
    .flatMap(({ text }) => text.split(/\s+/))
    .filter((word) => /^[\w.-]+\/[\w./-]*$/.test(word) && isFolder(word.split('/')[0]))
    .filter((path) => !path.endsWith('ScanReport.xlsx'));
  expect(paths).toContain('engines/engine.ts');
  expect(paths.filter((path) => !exists(path) && !exists(`${path}.test.ts`))).toEqual([]);
});
