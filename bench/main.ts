import { fileURLToPath } from 'node:url';
import { Argument, Command, Option } from 'commander';
import { wholeNumber } from '../cli/whole-number.ts';
import { SUITES } from './all-suites.ts';
import type { BenchOptions } from './suite.ts';
import { describeMachine } from './table/describe-machine.ts';
import { rowTable } from './table/row-table.ts';
import { savedRows, saveRows } from './table/saved-rows.ts';

const count = wholeNumber(1, 1e9);
const suiteNames = SUITES.map((suite) => suite.name);
const program = new Command('npm run bench --')
  .description("Time Warren's features, and print one Markdown table.")
  .addArgument(new Argument('[suites...]', 'the suites to run; all by default').choices(suiteNames))
  .option('--saved', "run nothing, and join the rows of each suite's latest run")
  .option('--runs <number>', 'how often each process runs', count, 3)
  .option('--facts <number>', 'the facts of the suite "incremental"', count, 10_000_000)
  .addOption(new Option('--white-rabbit <path>', "WhiteRabbit's launcher").env('WHITE_RABBIT'))
  .addOption(
    new Option('--rabbit-in-a-hat <path>', "Rabbit-in-a-Hat's launcher").env('RABBIT_IN_A_HAT'),
  )
  .addOption(new Option('--public-data <folder>', 'the public test data').env('WARREN_TEST_DATA'))
  .parse();

const { saved, ...flags } = program.opts<Omit<BenchOptions, 'folder'> & { saved?: true }>();
const folder = fileURLToPath(new URL('../out/bench', import.meta.url));
const names = program.args.length > 0 ? program.args : suiteNames;
const chosen = SUITES.filter(({ name }) => names.includes(name));

// Users seldom have it, and reading the certificates would more than double each start of Node.
delete process.env.NODE_EXTRA_CA_CERTS;

for (const { name, run } of saved ? [] : chosen) {
  console.error(`Timing ${name}`);
  const rows = await run({ ...flags, folder }).catch((error: unknown) => {
    // The other suites' minutes are not lost with it.
    console.error(error);
    process.exitCode = 1;
    return [];
  });
  saveRows(folder, name, rows);
}
console.log(`${describeMachine()}.\n`);
console.log(rowTable(chosen.flatMap(({ name }) => savedRows(folder, name))));
