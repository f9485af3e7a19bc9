import { FocusTrap } from '@mantine/core';
import { modals } from '@mantine/modals';
import type { ReactNode } from 'react';

/** Resolves to what its content finishes with, or to nothing when the user closes it. */
export function openDialog<Result>(
  frame: { readonly title: string; readonly size: number },
  content: (finish: (result?: Result) => void) => ReactNode,
): Promise<Result | undefined> {
  return new Promise((resolve) => {
    const modalId = crypto.randomUUID();
    const finish = (result?: Result): void => {
      resolve(result);
      modals.close(modalId);
    };
    modals.open({
      ...frame,
      modalId,
      onClose: () => resolve(undefined),
      // A dialog that follows another at once takes over its frame, which sets the focus only once.
      children: (
        <FocusTrap key={modalId}>
          <div>{content(finish)}</div>
        </FocusTrap>
      ),
    });
  });
}
