import { type ReactNode, useDeferredValue } from 'react';

interface LaterProps {
  readonly meanwhile?: ReactNode;
  readonly children: ReactNode;
}

/** Appears a frame after what is around it, so that a click need not wait for it to be built. */
export function Later({ meanwhile, children }: LaterProps): ReactNode {
  return useDeferredValue(true, false) ? children : meanwhile;
}
