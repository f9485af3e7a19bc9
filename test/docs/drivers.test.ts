import { homedir } from 'node:os';
import { expect, test, vi } from 'vitest';
import { loadDriver } from '../../engines/load-driver.ts';
import { commandsLike, rowsOf, textOf, tokensOf } from './pages.ts';

const PAGE = 'docs/scan/sql-server-oracle-cloud.md';
const [line] = commandsLike(PAGE, /^npm install/);
const [command, driver] = line.split(/ (?=\S+$)/);

test('CI installs the drivers that the manual lists, with its command', () => {
  const script = textOf('.ci/run').replaceAll('\\\n', '');
  const [inCi] = /^npm install --prefix .*/m.exec(script);
  expect(inCi).toContain(command.replace(/".*"/, '"$WARREN_DRIVERS"'));

  const listed = rowsOf(tokensOf(PAGE, 'table')[0]).map(({ Package }) => Package);
  expect(listed).toContain(driver);
  // Teradata's has 400 MB, and may not be redistributed.
  const installable = listed.filter((name) => !name.startsWith('teradatasql'));
  expect(inCi.match(/\S+@\d+(?=\.)/g)).toEqual(installable);
});

test("the manual's command is the one that Warren prints", () => {
  for (const name of ['WARREN_DRIVERS', 'XDG_DATA_HOME']) vi.stubEnv(name, '');
  expect(() => loadDriver({ name: 'absent', version: '1', source: 'It' })).toThrow(
    `${command.replace('$HOME', homedir())} absent@1`,
  );
});
