import { fork } from 'node:child_process';
import { on } from 'node:events';
import { fileURLToPath } from 'node:url';
import { sweepPrivateFolders } from '../../engines/disk/private-folder.ts';
import { Failure } from '../failure.ts';
import type { JobEvent, JobMessage } from './job-messages.ts';
import type { JobInput, JobName, JobProgress, JobResult } from './jobs.ts';

// This code runs from a bundle in dist/, beside the bundle of job-process.ts.
// Given a URL in place of a path, Electron's `fork` would start a second copy of the desktop app.
const JOB_PROCESS = fileURLToPath(new URL('./job.js', import.meta.url));

const SUBJECTS: Readonly<Record<JobName, string>> = {
  scan: 'The scan',
  load: 'The load',
  fake: 'Making the fake data',
  runCases: 'Running the cases',
  initCases: 'Writing the starter cases',
};

/**
 * Runs a job in a process of its own, so that neither its memory nor its crash reaches the host.
 * Aborting sends it SIGTERM, on which it removes its temporary files.
 */
export async function* runJob<Name extends JobName>(
  name: Name,
  input: JobInput<Name>,
  signal?: AbortSignal,
): AsyncGenerator<JobEvent<JobProgress<Name>, JobResult<Name>>> {
  const child = fork(JOB_PROCESS, { serialization: 'advanced' });
  try {
    child.send({ name, input });
    for await (const [received] of on(child, 'message', { signal, close: ['close'] })) {
      const message: JobMessage<JobProgress<Name>, JobResult<Name>> = received;
      if (message.kind === 'failed') throw new Failure(message.message);
      yield message;
      if (message.kind === 'done') return;
    }
    sweepPrivateFolders();
    const cause = child.signalCode ?? `exit status ${child.exitCode}`;
    throw new Failure(
      `${SUBJECTS[name]} stopped unexpectedly (${cause}). ` +
        'If memory ran out, close other programs and try again.',
    );
  } finally {
    child.kill('SIGTERM');
  }
}
