import type { Session, WebContents, WebPreferences } from 'electron';

export const CONFINED: WebPreferences = {
  contextIsolation: true,
  sandbox: true,
  nodeIntegration: false,
  spellcheck: false,
  // Without `persist:`, no cache or storage of the page's reaches the disk.
  partition: 'workbench',
};

/** Keeps the window on the workbench. A link to the web opens in the user's own browser. */
export function confine(page: WebContents, openInBrowser: (link: string) => unknown): void {
  // This does not fire for `loadURL`, and the workbench never changes its address.
  page.on('will-frame-navigate', (event) => event.preventDefault());
  page.setWindowOpenHandler(({ url }) => {
    // Other schemes can start programs.
    if (url.startsWith('https://')) openInBrowser(url);
    return { action: 'deny' };
  });
}

/** Grants no permission but writing to the clipboard, and keeps Chromium from calling home. */
export function confineSession(session: Session): void {
  const isGranted = (permission: string): boolean => permission === 'clipboard-sanitized-write';
  // Without a handler for checks, an API that only checks has every permission.
  session.setPermissionCheckHandler((_page, permission) => isGranted(permission));
  session.setPermissionRequestHandler((_page, permission, answer) => answer(isGranted(permission)));
  // Each session downloads a dictionary for its languages, also where the spell checker is off.
  session.setSpellCheckerLanguages([]);
}
