import { create } from 'zustand';
import { afterPaint } from '../../widgets/after-paint.ts';

/** While it is true, the details stay as they were. */
export const useDetailsHeld = create<boolean>(() => false);

const release = (): void => useDetailsHeld.setState(false, true);

/** Lets the canvas answer a click at once, and the details, which take longer, in the next frame. */
export function holdDetails(): void {
  useDetailsHeld.setState(true, true);
  afterPaint(release);
}

// A key may be meant for the new details.
window.addEventListener('keydown', release, { capture: true });
