import { Splitter, Stack } from '@mantine/core';
import type { ReactNode } from 'react';

interface WithDetailsProps {
  readonly details: ReactNode;
  readonly children: ReactNode;
}

/** The main view, with a details pane on its right whose width the user can drag. */
export function WithDetails({ details, children }: WithDetailsProps): ReactNode {
  return (
    <Splitter
      h="100%"
      lineSize={1}
      withHandle={false}
      handleColor="var(--line)"
      getHandleProps={() => ({ 'aria-label': 'Width of the details' })}
    >
      <Splitter.Pane defaultSize={100} style={{ overflow: 'hidden' }}>
        {children}
      </Splitter.Pane>
      <Splitter.Pane
        defaultSize={window.innerWidth < 1600 ? '390px' : '460px'}
        min="320px"
        max="720px"
      >
        <Stack component="aside" aria-label="Details" h="100%" p="md" style={{ overflowY: 'auto' }}>
          {details}
        </Stack>
      </Splitter.Pane>
    </Splitter>
  );
}
