import fc from 'fast-check';
import { expect, test } from 'vitest';
import { DIALECTS } from '../../engines/dialects/dialects.ts';
import { renderSql } from '../../host/generate/sql.ts';
import { FUNCTIONS } from '../../spec/expression/functions.ts';
import { parseExpression } from '../../spec/expression/parse.ts';
import { ExpressionError } from '../../spec/expression/syntax.ts';
import { checkSpec } from '../../spec/mapping/check/check-spec.ts';
import { blocksLoad } from '../../spec/mapping/check/problem.ts';
import { csvOf } from '../csv.ts';
import { ROW, specOfExpressions, VALUES } from '../load/expression-cases.ts';
import { load } from '../load/load-files.ts';
import { projectOf } from '../spec-text.ts';
import { fuzz, ODD_NAMES, slipsIn, unlessRefused } from './fuzz.ts';

/** As in SQL, from the loosest. */
const LEVELS = [['or'], ['and'], ['=', '<', 'like'], ['||'], ['+', '-'], ['*', '/', '%']];
const COMPARISONS = 2;
const levelOf = (node) => (node.args ? LEVELS.findIndex((ops) => ops.includes(node.name)) : 9);

function printed(node) {
  if (node.kind === 'field') return `"${node.name.replaceAll('"', '""')}"`;
  if (node.kind === 'literal') return `'${node.value.replaceAll("'", "''")}'`;
  const level = levelOf(node);
  const [left, right] = node.args.map((arg, at) => {
    const isLooser = levelOf(arg) < level + Number(at > 0 || level === COMPARISONS);
    return isLooser ? `(${printed(arg)})` : printed(arg);
  });
  return `${left} ${node.name.toUpperCase()}\n${right}`;
}

test('a tree that is printed with the fewest brackets reads back', () => {
  const word = fc.oneof(fc.constantFrom(...ODD_NAMES), fc.string());
  const { tree } = fc.letrec((tie) => ({
    tree: fc.oneof(
      { maxDepth: 6 },
      word.map((name) => ({ kind: 'field', name })),
      word.map((value) => ({ kind: 'literal', value })),
      ...LEVELS.map((names) =>
        fc.record({ name: fc.constantFrom(...names), args: fc.tuple(tie('tree'), tie('tree')) }),
      ),
    ),
  }));
  return fuzz(300, tree, (node) => expect(parseExpression(printed(node))).toMatchObject(node));
});

function problemsOf(expression) {
  const { spec, model } = projectOf(specOfExpressions([expression]));
  return checkSpec(spec, model).filter(blocksLoad);
}

test('a slip is a problem that points into the text, and never a crash', () => {
  const pieces = [...'()\',"$.-\\ 9', ' not ', ' case ', ' end', ' is ', ...ODD_NAMES];
  return fuzz(500, slipsIn(fc.constantFrom(...Object.keys(VALUES)), pieces), async (text) => {
    await unlessRefused(() => parseExpression(text), ExpressionError);
    for (const { within } of problemsOf(text).filter((problem) => problem.within)) {
      expect([within.start >= 0, within.end <= text.length]).toEqual([true, true]);
    }
  });
});

// biome-ignore format: a table of short values, with those of a kind on one line.
const LEAVES = [
  ...Object.keys(ROW).filter((name) => /^\w+$/.test(name)),
  'null', 'true', '0', '1', '-1', '2', '0.5', '2147483647', '-2147483648', '9'.repeat(18),
  `${'9'.repeat(400)}.0`, `0.${'0'.repeat(400)}1`, "''", "' '", "'0'", "'\\'", "'%'", "'\0'",
  "'0000-01-01'", "'9999-12-31'", "'23:59:59'", "'month'", "'$.a'", "'(a)'", "'YYYY'", "'1e9'",
];
const TYPES = ['text', 'integer', 'number', 'boolean', 'date', 'datetime', 'time'];
const FORMS = [
  ...Object.entries(FUNCTIONS).map(
    ([name, { parameters }]) => `${name}(${parameters.map(() => '#')})`,
  ),
  ...[...LEVELS.flat(), '<>'].map((operator) => `(# ${operator} #)`),
  ...TYPES.flatMap((type) => [`cast(# as ${type})`, `try_cast(# as ${type})`]),
  '(not #)',
  '(- #)',
  '(# is null)',
  '(# in (#, #))',
  '(# between # and #)',
  'case when # then # else # end',
  'case # when # then # end',
];

function anyExpression(depth) {
  const leaf = fc.noBias(fc.constantFrom(...LEAVES));
  if (depth === 0) return leaf;
  const part = fc.oneof(leaf, leaf, anyExpression(depth - 1));
  return fc
    .tuple(fc.noBias(fc.constantFrom(...FORMS)), fc.tuple(part, part, part))
    .map(([form, parts]) => parts.reduce((text, each) => text.replace('#', () => each), form));
}

test('what passes the check prints for each database, and loads or rejects its row', () =>
  fuzz(2, fc.array(anyExpression(3), { minLength: 60, maxLength: 60 }), async (all) => {
    const sound = all.filter((expression) => problemsOf(expression).length === 0);
    for (const dialect of DIALECTS.keys()) {
      await unlessRefused(() =>
        renderSql(projectOf(specOfExpressions(sound)), { dialect, isOneFile: true }),
      );
    }
    const { rows, ledger } = await load(specOfExpressions(sound), { 's.csv': csvOf([ROW]) });
    const rejected = ledger.filter(({ reasons }) => reasons.length > 0);
    expect(rows('t').length + rejected.length).toBe(sound.length);
  }));
