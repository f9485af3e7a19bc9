import { createJob } from '../../api/create-job.ts';
import { host } from '../../api/host.ts';

export const loadJob = createJob(host.deliver.load.mutate);
