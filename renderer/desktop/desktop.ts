import type { DesktopBridge } from '../../host/api-types.ts';

declare global {
  interface Window {
    readonly desktop?: DesktopBridge;
  }
}

/** The desktop app's shell. Undefined in a browser. */
export const desktop = window.desktop;
