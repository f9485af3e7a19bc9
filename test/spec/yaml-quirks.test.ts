import { expect, test } from 'vitest';
import { parseSpec } from '../../spec/mapping/parse-spec.ts';
import { printSpec } from '../../spec/mapping/print-spec.ts';

test('a spec whose lines end in CR keeps its comments when it is saved', () => {
  const yaml = '# Ours\rversion: 1\rtarget: t\r';
  expect(printSpec({ ...parseSpec(yaml), title: 'New' }, yaml)).toContain('# Ours');
});

test('a no-break space is named as the cause', () => {
  expect(() => parseSpec('version: 1\ntarget:\u00a0t\n')).toThrow('Line 2 has a no-break space');
});

test('a code fence is named as the cause', () => {
  expect(() => parseSpec('```yaml\nversion: 1\ntarget: t\n```\n')).toThrow('the lines of ```');
});

test('an anchor can be used any number of times, but not within itself', () => {
  const mappings = Array.from({ length: 150 }, (_, at) => `- { from: a, to: t${at}, logic: *why }`);
  const yaml = `version: 1\ntarget: t\ntitle: &why Same\nmappings:\n${mappings.join('\n')}`;
  expect(parseSpec(yaml).mappings.at(-1).logic).toBe('Same');
  expect(() => parseSpec('version: 1\ntarget: &a { name: *a }')).toThrow('line 2: Nothing above');
});

test.each([
  ['long text that starts with a space', ` ${'Some words. '.repeat(12)}\nA second line.`],
  ['text of nothing but spaces', '  \n'],
])('%s keeps its spaces and line breaks', (_, title) => {
  const spec = { ...parseSpec('version: 1\ntarget: cdm-5.4'), title };
  expect(parseSpec(printSpec(spec)).title).toBe(title);
});
