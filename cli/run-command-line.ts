import { CommanderError } from 'commander';
import { UsageFailure } from '../host/failure.ts';
import { printable } from '../host/terminal-text.ts';
import { program } from './program.ts';

const FAILED = 1;
const WRONG_USAGE = 2;

/** Returns the exit status. A command that fails in part sets `process.exitCode` itself. */
export async function runCommandLine(args: readonly string[]): Promise<typeof process.exitCode> {
  try {
    await program().hook('preAction', beginWork).parseAsync(withScanForIni(args), { from: 'user' });
    return process.exitCode;
  } catch (error) {
    if (error instanceof CommanderError) return error.exitCode === 0 ? 0 : WRONG_USAGE;
    const failure = (await import('../host/expected-failure.ts')).expectedFailure(error);
    // It may name a table or a field of someone else's spec.
    console.error(failure.message.split('\n').map(printable).join('\n'));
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
