import { expect, test } from 'vitest';
import { scriptOf, withField } from './script-of.ts';

test.for([
  ['sqlserver', "regexp_like(x, 'a')", /regular expression, which SQL Server and Synapse lack/],
  ['sqlserver', "cast(x as date, 'YYYY.DD.MM')", /cannot read dates as YYYY.DD.MM/],
  ['pdw', 'md5(x)', /cannot hash text as UTF-8/],
  ['pdw', "json_value(x, '$.a')", /PDW cannot read JSON/],
  [
    'sqlserver',
    `${"case when x = 'a' then ".repeat(11)}x${' end'.repeat(11)}`,
    /10 levels of case/,
  ],
  ['oracle', `regexp_like(x, '${'\\d'.repeat(110)}')`, /up to 512 bytes/],
  ['oracle', `regexp_extract(x, '${'(?:a)'.repeat(9)}(b)', 1)`, /only its first 9 groups/],
])('%s says what it lacks for %s', async ([dialect, expression, message]) => {
  await expect(scriptOf(withField(expression), dialect)).rejects.toThrow(message);
});
