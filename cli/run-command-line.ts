import { Command, CommanderError } from 'commander';
import { UsageFailure } from '../host/failure.ts';
import { version } from '../package.json';
import { checkCommand } from './commands/check.ts';
import { conceptsCommand } from './commands/concepts.ts';
import { dictionaryCommand } from './commands/dictionary.ts';
import { exampleCommand } from './commands/example.ts';
import { exportCommand } from './commands/export.ts';
import { fakeCommand } from './commands/fake.ts';
import { generateCommand } from './commands/generate.ts';
import { importCommand } from './commands/import.ts';
import { licencesCommand } from './commands/licences.ts';
import { newCommand } from './commands/new.ts';
import { openCommand } from './commands/open.ts';
import { refitCommand } from './commands/refit.ts';
import { reportCommand } from './commands/report.ts';
import { runCommand } from './commands/run.ts';
import { runsCommand } from './commands/runs.ts';
import { scanCommand } from './commands/scan.ts';
import { suggestCommand } from './commands/suggest.ts';
import { testCommand } from './commands/test.ts';
import { withNativePaths } from './path-arguments.ts';

// A command imports its host operation when it runs, so that none pays for another's libraries.
const COMMANDS = [
  scanCommand,
  reportCommand,
  fakeCommand,
  newCommand,
  importCommand,
  exportCommand,
  refitCommand,
  suggestCommand,
  checkCommand,
  generateCommand,
  runCommand,
  runsCommand,
  testCommand,
  conceptsCommand,
  dictionaryCommand,
  openCommand,
  exampleCommand,
  licencesCommand,
];

const FAILED = 1;
const WRONG_USAGE = 2;

/** Returns the exit status. A command that fails in part sets `process.exitCode` itself. */
export async function runCommandLine(args: readonly string[]): Promise<typeof process.exitCode> {
  const program = new Command('warren')
    .description('Profile a health database, map it to the OMOP CDM, and load it.')
    .version(version)
    .addHelpText(
      'after',
      "\nwarren --ini FILE runs the scan that WhiteRabbit's ini file describes.",
    )
    .hook('preAction', beginWork)
    .exitOverride();
  for (const command of COMMANDS) {
    program.addCommand(withNativePaths(command()).copyInheritedSettings(program));
  }

  try {
    await program.parseAsync(withScanForIni(args), { from: 'user' });
    return process.exitCode;
  } catch (error) {
    if (error instanceof CommanderError) return error.exitCode === 0 ? 0 : WRONG_USAGE;
    const failure = (await import('../host/expected-failure.ts')).expectedFailure(error);
    console.error(failure.message);
    return failure instanceof UsageFailure ? WRONG_USAGE : FAILED;
  }
}

async function beginWork(): Promise<void> {
  (await import('../host/begin-process.ts')).beginProcess();
  (await import('./guard-output.ts')).guardOutput();
}

/** `warren -ini FILE`, as WhiteRabbit is called, is `warren scan --ini FILE`. */
function withScanForIni([first = '', ...rest]: readonly string[]): string[] {
  if (!/^--?ini(=|$)/i.test(first)) return first ? [first, ...rest] : rest;
  return ['scan', first.replace(/^--?ini/i, '--ini'), ...rest];
}
