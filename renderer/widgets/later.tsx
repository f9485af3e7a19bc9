import { type ReactNode, startTransition, useEffect, useState } from 'react';
import { afterPaint } from './after-paint.ts';

interface LaterProps {
  readonly meanwhile?: ReactNode;
  readonly children: ReactNode;
}

/** Is built once what is around it has been drawn, so that a click need not wait for it. */
export function Later({ meanwhile, children }: LaterProps): ReactNode {
  const [isTime, setIsTime] = useState(false);
  // A deferred value would be built while the browser waits for its next frame, and delay that.
  useEffect(() => afterPaint(() => startTransition(() => setIsTime(true))), []);
  return isTime ? children : meanwhile;
}
