import { expect, test } from 'vitest';
import { scriptOf, withField } from './script-of.ts';

const PROSE = `a $(b) &c <% d %> \${e};\nGO\n/\n\\`;

// Each pattern is what that client's manual says it acts on, even within quotes or comments.
test.for([
  ['sqlserver', /\$\(|a .*\nGO/],
  ['oracle', /e\};$/m],
  ['snowflake', /&c|<%/],
  ['spark', /\$\{|^\s*--.*\\$/m],
])("in %s, users' text gives the client nothing to act on", async ([dialect, actedOn]) => {
  const parts = withField(`x || '${PROSE}'`);
  parts.mappings[0].logic = PROSE;
  const script = await scriptOf(parts, dialect);
  expect(script).toContain('-- GO');
  expect(script).not.toMatch(actedOn);
});

test('in oracle, the script turns off the variables that & would name', async () => {
  expect(await scriptOf(withField("x || '&c'"), 'oracle')).toMatch(/^set define off$/m);
});
