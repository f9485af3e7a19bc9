import type { Command } from 'commander';
import { nativePath } from '../host/files/native-path.ts';

/** What the help calls a value that may be a path. */
const PATH = /\b(spec|report|cases|dictionary|model|download|source|destination|file|folder|path)$/;

/** Lets every path of the command have Windows separators. */
export function withNativePaths(command: Command): Command {
  for (const argument of command.registeredArguments) {
    if (PATH.test(argument.name())) argument.argParser(nativePath);
  }
  for (const option of command.options) {
    if (option.required && PATH.test(option.flags.replace(/>$/, ''))) option.argParser(nativePath);
  }
  return command;
}
