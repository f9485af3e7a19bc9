import { Command } from 'commander';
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
const COMMANDS = {
  'Start:': [openCommand, exampleCommand, licencesCommand],
  'Scan:': [scanCommand, reportCommand, fakeCommand],
  'Map:': [
    newCommand,
    importCommand,
    exportCommand,
    suggestCommand,
    dictionaryCommand,
    conceptsCommand,
    checkCommand,
    refitCommand,
  ],
  'Deliver:': [generateCommand, testCommand, runCommand, runsCommand],
};

const AFTER_HELP = `
warren COMMAND --help explains a command's options.
warren -ini FILE runs the scan that WhiteRabbit's ini file describes.`;

/** Every command with its options. It throws where it would end the process. */
export function program(): Command {
  const warren = new Command('warren')
    .description('Profile a health database, map it to the OMOP CDM or a warehouse, and load it.')
    .version(version)
    .configureHelp({ subcommandTerm: (command) => command.name() })
    .showHelpAfterError('Add --help to see the usage.')
    .addHelpText('after', AFTER_HELP)
    .exitOverride();
  for (const [heading, commands] of Object.entries(COMMANDS)) {
    warren.commandsGroup(heading);
    for (const command of commands) {
      warren.addCommand(withNativePaths(command()).copyInheritedSettings(warren));
    }
  }
  return warren.commandsGroup('Help:').helpCommand(true);
}
