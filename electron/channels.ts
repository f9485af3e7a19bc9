/** The names under which the preload script and the main process exchange messages. */
export const CHANNELS = {
  listening: 'listening',
  request: 'request',
  menuCommands: 'menu-commands',
  unsaved: 'unsaved',
  pickPath: 'pick-path',
} as const;
