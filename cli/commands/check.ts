import { Command } from 'commander';

export function checkCommand(): Command {
  return new Command('check').description('list the problems of a spec');
}
