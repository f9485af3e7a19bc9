import { notifications } from '@mantine/notifications';
import { isTRPCClientError } from '@trpc/client';

export function isHostGone(error: unknown): boolean {
  // An error without data never reached the host.
  return isTRPCClientError(error) && !error.data;
}

export function describeFailure(error: unknown): string {
  if (isHostGone(error)) return 'Warren is no longer running. Start it again with `warren open`.';
  return error instanceof Error ? error.message : String(error);
}

/** Tells the user of a failure that no form has a place for. */
export function showFailure(error: unknown): void {
  notifications.show({ color: 'red', message: describeFailure(error), autoClose: false });
}
