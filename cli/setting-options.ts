import { type Command, Option } from 'commander';
import { SCAN_SETTINGS, type ScanKey, type ScanValues } from '../host/scan/catalogue.ts';

/** The settings that hold for any database URL. */
export const TLS_KEYS: readonly ScanKey[] = ['TLS_CA_FILE', 'ALLOW_UNENCRYPTED'];

/** The flag for a key of an ini file: `--min-cell-count` for `MIN_CELL_COUNT`. */
export function optionFor(key: ScanKey): Option {
  const { kind, help, default: usual } = SCAN_SETTINGS[key];
  const flag = `--${key.toLowerCase().replaceAll('_', '-')}`;
  const argument = kind === 'yes/no' ? '[yes|no]' : `<${kind}>`;
  // A command is given the source itself, which tells its kind.
  const hasDefault = usual && key !== 'DATA_TYPE';
  const option = new Option(
    `${flag} ${argument}`,
    hasDefault ? `${help} (default: ${usual})` : help,
  );
  return kind === 'list' ? option.argParser(addToList) : option;
}

function addToList(names: string, earlier?: string): string {
  return earlier ? `${earlier},${names}` : names;
}

/** What the command was given in the flags of these keys. A bare yes/no flag says yes. */
export function givenSettings(command: Command, keys: readonly ScanKey[]): ScanValues {
  const given = keys.flatMap((key) => {
    const value = command.getOptionValue(optionFor(key).attributeName());
    return value === undefined ? [] : [[key, value === true ? 'yes' : value]];
  });
  return Object.fromEntries(given);
}
