import { Command } from 'commander';

export function newCommand(): Command {
  return new Command('new').description('start a spec from a scan report');
}
