import { Command } from 'commander';
import { wholeNumber } from '../whole-number.ts';

interface OpenOptions {
  readonly port?: number;
  readonly browser: boolean;
  readonly scanReport?: string;
}

export function openCommand(): Command {
  return new Command('open')
    .description('open the workbench')
    .argument('[file]', 'a spec, a scan report, or a folder to scan')
    .option('--scanReport <file>', "the same as giving a report, in Rabbit-in-a-Hat's spelling")
    .option(
      '--port <number>',
      'the port to listen on (default: a free one)',
      wholeNumber(1, 65_535),
    )
    .option('--no-browser', 'only print the address')
    .action(async (file: string | undefined, { scanReport, ...options }: OpenOptions) => {
      const { openWorkbench } = await import('../../host/server/open-workbench.ts');
      console.log(await openWorkbench({ file: file ?? scanReport, ...options }));
      console.error('The workbench is at this address, which is for you alone. Ctrl-C stops it.');
    });
}
