import { modals } from '@mantine/modals';
import type { ReactNode } from 'react';

/** Resolves to what its content finishes with, or to nothing when the user closes it. */
export function openDialog<Result>(
  frame: { readonly title: string; readonly size: number },
  content: (finish: (result?: Result) => void) => ReactNode,
): Promise<Result | undefined> {
  return new Promise((resolve) => {
    const id = modals.open({
      ...frame,
      onClose: () => resolve(undefined),
      children: content((result) => {
        resolve(result);
        modals.close(id);
      }),
    });
  });
}
