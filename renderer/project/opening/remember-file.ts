import { host } from '../../api/host.ts';

/** Puts a file among the recent ones. Where that list cannot be written, work goes on without it. */
export function rememberFile(path: string): Promise<void> {
  return host.project.remember.mutate({ path }).catch(() => {});
}
