// What the workbench and the desktop shell say to each other. Neither may import the other.

export interface MenuCommand {
  readonly id: string;
  readonly label: string;
  readonly group: string;
  /** As `mod+S`, where `mod` is Ctrl, or Cmd on macOS. */
  readonly shortcut?: string;
}

export interface PathRequest {
  readonly title: string;
  /** A `new` path need not exist yet. */
  readonly kind: 'folder' | 'file' | 'new';
  /** Only files whose names end in one of these are listed. */
  readonly endings?: readonly string[];
  /** A folder, or a file in the folder, at which to start. */
  readonly near?: string;
}

export type ShellRequest =
  | { readonly kind: 'run'; readonly commandId: string }
  | { readonly kind: 'open'; readonly path: string }
  | { readonly kind: 'save-and-close' };

/** `window.desktop` in the desktop app. A browser has none. */
export interface DesktopBridge {
  /** The shell holds its requests back until this is called. */
  listen(onRequest: (request: ShellRequest) => void): void;
  setMenuCommands(commands: readonly MenuCommand[]): void;
  setUnsaved(isUnsaved: boolean): void;
  /** Resolves to nothing when the user cancels. */
  pickPath(request: PathRequest): Promise<string | undefined>;
  /** Empty for a dropped file that is not on disk. */
  pathOf(file: File): string;
}
