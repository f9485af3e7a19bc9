import type { WebContents, WebPreferences } from 'electron';

export const CONFINED: WebPreferences = {
  contextIsolation: true,
  sandbox: true,
  nodeIntegration: false,
  // Chromium would download its dictionaries.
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
  page.session.setSpellCheckerEnabled(false);
  page.session.setPermissionRequestHandler((_page, permission, answer) =>
    answer(permission === 'clipboard-sanitized-write'),
  );
}
