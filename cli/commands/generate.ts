import { Command } from 'commander';

export function generateCommand(): Command {
  return new Command('generate').description('write the document or the SQL of a spec');
}
