/** What a user can allow a load to do: a flag on the command line, a tick box in the workbench. */
export const LOAD_OPTIONS = {
  force: { flag: '--force', label: 'Replace tables that Warren did not load' },
  allowEmpty: { flag: '--allow-empty', label: 'Allow a table to lose all its rows' },
} as const;

/** For a message that either interface may show. */
export function optionPhrase(option: keyof typeof LOAD_OPTIONS): string {
  const { flag, label } = LOAD_OPTIONS[option];
  return `the option "${label}" (${flag})`;
}
