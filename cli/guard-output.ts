import { fstatSync, writeFileSync } from 'node:fs';
import { writeFailure } from '../host/expected-failure.ts';

/** Work goes on when nobody reads on, as after `| head`. Results that a full disk cuts off fail it. */
export function guardOutput(): void {
  const { stdout, stderr } = process;
  stderr.on('error', () => {});
  let isTold = false;
  stdout.on('error', ({ code = '' }: NodeJS.ErrnoException) => {
    if (code === 'EPIPE' || isTold) return;
    isTold = true;
    console.error(writeFailure('the standard output', code).message);
    process.on('exit', () => {
      process.exitCode ||= 1;
    });
  });
  if (!fstatSync(stdout.fd).isFile()) return;
  // Node's own stream takes a short write for a whole one.
  stdout._write = (bytes, _encoding, done): void => {
    try {
      writeFileSync(stdout.fd, bytes);
      done();
    } catch (error) {
      done(error instanceof Error ? error : undefined);
    }
  };
}
