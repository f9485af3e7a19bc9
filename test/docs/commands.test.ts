import { expect, test } from 'vitest';
import { program } from '../../cli/program.ts';
import { scripts } from '../../package.json';
import { SCAN_KEYS } from '../../spec/scan/catalogue.ts';
import { blocksOf, commandsOf, PAGES, rowsOf, textOf, tokensOf, wordsOf } from './pages.ts';
import { isRunElsewhere, RUN_ELSEWHERE } from './run-elsewhere.ts';

const COMMANDS = program().commands;
const SCAN_FLAGS = SCAN_KEYS.map((key) => `--${key.toLowerCase().replaceAll('_', '-')}`);
/** Options of npm, of the benchmarks and of an example's generator. */
const OTHERS = ['--global', '--omit', '--runs', '--white-rabbit', '--facts', '--rounds'];

const spans = PAGES.flatMap((page) => tokensOf(page, 'codespan')).map(({ text }) => text);
const examples = PAGES.flatMap(blocksOf).flatMap(
  (block) => commandsOf(block)?.map(({ line }) => line) ?? block.text,
);
const flagsIn = (text) => text.match(/(?<![\w-])--[a-z][\w-]*/gi) ?? [];
const flagsOf = ({ options }) => options.map(({ long }) => long);

test('the list of examples that run elsewhere names real examples, and tests that read the manual', () => {
  const readsManual = (file) => /commandsLike\(|blocksOf\(/.test(textOf(file));
  const isStale = ({ example, by }) =>
    !examples.some((text) => example.test(text)) || (by && !readsManual(by));
  expect(RUN_ELSEWHERE.filter(isStale)).toEqual([]);
});

test("the command's parser accepts each of its examples that runs elsewhere", () => {
  const lines = examples.filter((line) => line.startsWith('warren ') && isRunElsewhere(line));
  const parsed = [];
  for (const line of lines) {
    const parser = program();
    for (const command of parser.commands) command.action(() => void parsed.push(line));
    const [, ...args] = wordsOf(line);
    parser.parse(args, { from: 'user' });
  }
  expect(parsed).toEqual(lines);
});

test('a command that a sentence names exists, and has those options', () => {
  const isWrong = (text) => {
    const command = COMMANDS.find((it) => it.name() === text.split(' ')[1]);
    return !command || flagsIn(text).some((flag) => !flagsOf(command).includes(flag));
  };
  const named = spans.filter((text) => /^warren [a-z]/.test(text));
  expect(named).toContain('warren check');
  expect(named.filter(isWrong)).toEqual([]);
});

test('an option or an npm script that a page names exists', () => {
  const known = [...COMMANDS.flatMap(flagsOf), '--help', ...OTHERS];
  const flags = spans.filter((text) => text.startsWith('--')).flatMap(flagsIn);
  expect(flags.filter((flag) => !known.includes(flag))).toEqual([]);
  const named = [...spans, ...examples].flatMap((it) => it.match(/(?<=npm run )[\w:]+/g) ?? []);
  expect(Object.keys(scripts)).toEqual(expect.arrayContaining(named));
});

test('the reference has each command with its options, and the manual each ini key', () => {
  const [table] = tokensOf('docs/commands.md', 'table').map(rowsOf);
  const listed = table.flatMap(({ Command, Options }) => {
    const [, name] = /`warren (\w+)/.exec(Command) ?? [];
    return name ? [[name, flagsIn(Options).sort()]] : [];
  });
  const ownFlags = (command) => {
    // `--seed` is a scan's setting, and also an option of fake data.
    const isSetting = (flag) =>
      SCAN_FLAGS.includes(flag) && `${command.name()} ${flag}` !== 'fake --seed';
    return flagsOf(command).filter((flag) => !isSetting(flag));
  };
  expect(Object.fromEntries(listed)).toEqual(
    Object.fromEntries(COMMANDS.map((command) => [command.name(), ownFlags(command).sort()])),
  );
  const manual = PAGES.map(textOf).join();
  expect(SCAN_KEYS.filter((key) => !manual.includes(`\`${key}\``))).toEqual([]);
});
