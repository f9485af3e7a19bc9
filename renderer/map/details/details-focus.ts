import type { KeyboardEvent } from 'react';
import { focusCanvas } from '../canvas/focus.ts';

export const DETAILS_ID = 'map-details';

/** Puts the caret in the first text of the details: the logic, or else the comment. */
export function focusDetails(): void {
  const text = document.querySelector<HTMLTextAreaElement>(`#${DETAILS_ID} textarea`);
  text?.focus();
  text?.setSelectionRange(text.value.length, text.value.length);
}

const WITH_OPEN_LIST = '[data-expanded], .cm-content[aria-controls]';

/** Escape leads back to the canvas, unless it has a list of choices to close first. */
export function leaveDetailsOnEscape(event: KeyboardEvent): void {
  const wasOpen = event.target instanceof Element && event.target.matches(WITH_OPEN_LIST);
  if (event.key !== 'Escape' || wasOpen) return;
  event.preventDefault();
  focusCanvas();
}
