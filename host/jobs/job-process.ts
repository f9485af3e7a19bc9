import { beginProcess } from '../begin-process.ts';
import { expectedFailure } from '../expected-failure.ts';
import type { JobMessage } from './job-messages.ts';
import { JOBS, type Job, type JobName } from './jobs.ts';

function tell(message: JobMessage<unknown, unknown>): void {
  if (process.connected) process.send?.(message);
}

beginProcess();

// The host sends the input that fits the name; `never` lets one call serve every job.
process.once('message', async ({ name, input }: { name: JobName; input: never }) => {
  try {
    const job: Job = JOBS[name];
    const result = await job(input, (progress) => tell({ kind: 'progress', progress }));
    tell({ kind: 'done', result });
  } catch (error) {
    tell({ kind: 'failed', message: expectedFailure(error).message });
  }
});

// A job whose host is gone has nobody to work for.
process.once('disconnect', () => process.kill(process.pid, 'SIGTERM'));
