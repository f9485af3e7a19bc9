import { mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { dirname } from 'node:path';
import { escapeRegExp } from 'es-toolkit/string';
import { expect } from 'vitest';
import { inDatabase } from '../load/load-files.ts';
import { addYaml } from './add-yaml.ts';
import { blocksOf, commandsOf, wordsOf } from './pages.ts';
import { isRunElsewhere } from './run-elsewhere.ts';
import { typeCommand } from './type-command.ts';

const URL_START = /\b\w+:\/\/[^\s'?]+/g;

/**
 * Does what a page shows, from its top, in the current folder. `servers` has a function for each
 * URL of the manual, which gives that of a server on loopback. No other URL is ever typed.
 */
export async function followPage(page: string, servers) {
  const unused = new Set<string>();
  let database: string | undefined;

  async function run({ line, shown }) {
    const words = wordsOf(line);
    for (const file of unused) {
      if (words.includes(file) || words.includes(dirname(file))) unused.delete(file);
    }
    database = words.find((word) => /\.duckdb$/.test(word)) ?? database;

    const { status, stdout, stderr } = await typeCommand(await withServers(line, servers));
    expect(status, `${line}\n${stdout}${stderr}`).toBe(line.endsWith('# exits with 1') ? 1 : 0);
    if (shown) expectOutput(stdout, shown);
  }

  for (const block of blocksOf(page)) {
    const commands = commandsOf(block);
    if (commands) {
      for (const command of commands) if (!isRunElsewhere(command.line)) await run(command);
    } else if (block.file) {
      write(block);
      unused.add(block.file);
    } else if (block.language === 'sql') {
      await expectRows(database, block);
    } else {
      expect(isRunElsewhere(block.text), `Nothing runs this block:\n${block.text}`).toBe(true);
    }
  }
  expect([...unused], 'No later command reads these').toEqual([]);
}

export async function withServers(line, servers) {
  let typed = line;
  for (const url of new Set(line.match(URL_START))) {
    expect(Object.keys(servers), `No server stands in for the URL of ${line}`).toContain(url);
    typed = typed.replaceAll(url, await servers[url]());
  }
  return typed;
}

function write({ file, text, isAddition }) {
  mkdirSync(dirname(file), { recursive: true });
  writeFileSync(file, isAddition ? addYaml(readFileSync(file, 'utf8'), text) : `${text}\n`);
}

function expectOutput(printed, shown) {
  const lines = shown.map((line) => (line === '…' ? '(.*\n)*' : `${escapeRegExp(line)}\n`));
  const isShown = new RegExp(`^${lines.join('')}$`).test(printed);
  if (!isShown) expect.soft(printed).toBe(`${shown.join('\n')}\n`);
}

async function expectRows(database, { text, table }) {
  const asText = `select coalesce(cast(columns(*) as varchar), '') from (${text})`;
  const rows = await inDatabase(database, asText);
  expect(rows, text).not.toEqual([]);
  if (table) expect.soft(rows).toEqual(table);
}
