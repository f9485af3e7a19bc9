import { Command, InvalidArgumentError } from 'commander';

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
    .option('--port <number>', 'the port to listen on (default: a free one)', parsePort)
    .option('--no-browser', 'only print the address')
    .action(async (file: string | undefined, { scanReport, ...options }: OpenOptions) => {
      const { openWorkbench } = await import('../../host/server/open-workbench.ts');
      console.log(await openWorkbench({ file: file ?? scanReport, ...options }));
      console.error('The workbench is at this address, which is for you alone. Ctrl-C stops it.');
    });
}

function parsePort(text: string): number {
  const port = Number(text);
  if (Number.isInteger(port) && port >= 1 && port <= 65535) return port;
  throw new InvalidArgumentError('Give a whole number from 1 to 65535.');
}
