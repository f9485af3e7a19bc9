import { notifications } from '@mantine/notifications';
import { isTRPCClientError } from '@trpc/client';
import { isUnsaved, useProject } from '../project/project.ts';
import { withCode } from '../widgets/with-code.tsx';

/** Every request then fails alike, and one notice is enough. */
export const HOST_GONE_NOTICE = 'host-gone';

export function isHostGone(error: unknown): boolean {
  // An error without data never reached the host.
  return isTRPCClientError(error) && !error.data;
}

export function describeFailure(error: unknown): string {
  if (!isHostGone(error)) return error instanceof Error ? error.message : String(error);
  const remedy = isUnsaved(useProject.getState())
    ? 'Keep this window open, and choose Save to download your unsaved work.'
    : 'Start it again with `warren open`.';
  return `Warren is no longer running. ${remedy}`;
}

/** Tells the user of a failure that no form has a place for. */
export function showFailure(error: unknown): void {
  notifications.show({
    id: isHostGone(error) ? HOST_GONE_NOTICE : undefined,
    color: 'red',
    message: withCode(describeFailure(error)),
    autoClose: false,
  });
}
