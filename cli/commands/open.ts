import { Command } from 'commander';

export function openCommand(): Command {
  return new Command('open').description('open the workbench');
}
