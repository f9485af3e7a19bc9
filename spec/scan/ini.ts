import { UsageFailure } from '../failure.ts';
import { didYouMean } from '../names/did-you-mean.ts';
import { isScanKey, SCAN_KEYS, SCAN_SETTINGS, type ScanKey, type ScanValues } from './catalogue.ts';
import { withoutPassword } from './location.ts';
import { isForOthers, sourceTypeOf } from './source-types.ts';

export interface Ini {
  readonly values: ScanValues;
  readonly warnings: readonly string[];
}

/** To ignore a slip in one of these would disclose more than was meant. */
const PROTECTIVE_KEYS: readonly ScanKey[] = [
  'WITHHOLD_FIELDS',
  'PERSON_KEY',
  'MIN_CELL_COUNT',
  'ROUND_COUNTS_TO',
  'SCAN_FIELD_VALUES',
];

/** Messages give a line's number and never its value, which may be a password. */
export function parseIni(text: string, environment: Record<string, string | undefined>): Ini {
  const written = new Map<ScanKey, string>();
  const warnings: string[] = [];
  let keyAbove: string | undefined;
  for (const [index, line] of text.split(/\r\n?|\n/).entries()) {
    if (/^\s*([#;[]|$)/.test(line)) continue;
    const [, name = '', rest = ''] = /^([^=]*)=(.*)$/s.exec(line) ?? [];
    const key = asKey(name);
    if (!/^\w{1,100}$/.test(key)) {
      refuseBrokenSetting(line, index + 1, keyAbove);
      warnings.push(`Line ${index + 1} is not KEY = value, and was ignored.`);
    } else if (isScanKey(key)) {
      // The last line of a key wins, but no field that was to be withheld may be lost by that.
      const earlier = key === 'WITHHOLD_FIELDS' ? written.get(key) : undefined;
      written.set(key, [earlier, withoutComment(rest, key)].filter(Boolean).join(','));
    } else {
      const hint = didYouMean(key, SCAN_KEYS);
      if (didYouMean(key, PROTECTIVE_KEYS)) {
        throw new UsageFailure(
          `The key ${key} on line ${index + 1} is unknown, so nothing was scanned.${hint}`,
        );
      }
      warnings.push(`The key ${key} on line ${index + 1} is unknown, and was ignored.${hint}`);
    }
    keyAbove = key;
  }
  const type = sourceTypeOf(Object.fromEntries(written));
  const values = [...written].map(([key, value]) => [
    key,
    type && isForOthers(type, key) && written.has('DATA_TYPE')
      ? value
      : expand(value, key, environment),
  ]);
  return { values: Object.fromEntries(values), warnings };
}

/** Passwords are left out, as are the settings of other kinds of source. */
export function printIni(values: ScanValues): string {
  const type = sourceTypeOf(values);
  const saved = { ...values, SERVER_LOCATION: withoutPassword(values.SERVER_LOCATION ?? '') };
  return SCAN_KEYS.flatMap((key) => {
    const value = saved[key]?.replace(/^\t$/, 'tab').replace(/[\r\n]+/g, ' ');
    if (!value || isSecret(key) || (type && isForOthers(type, key))) return [];
    const quoted = `"${value.replaceAll('"', '""')}"`;
    return `${key} = ${withoutComment(` ${value}`, key) === value ? value : quoted}\n`;
  }).join('');
}

/** A line such as `MIN_CELL_COUNT: 50`, or the rest of the list above it. */
function refuseBrokenSetting(line: string, number: number, keyAbove?: string): void {
  const meant = PROTECTIVE_KEYS.find((key) => asKey(line).startsWith(key));
  if (meant) {
    throw new UsageFailure(`Write line ${number} as ${meant} = value. Nothing was scanned.`);
  }
  if (keyAbove && isProtectiveList(keyAbove)) {
    throw new UsageFailure(
      `${keyAbove} goes on in line ${number}, so nothing was scanned. ` +
        'Put all its fields on one line, with commas between them.',
    );
  }
}

function isProtectiveList(key: string): boolean {
  return isScanKey(key) && PROTECTIVE_KEYS.includes(key) && SCAN_SETTINGS[key].kind === 'list';
}

function asKey(name: string): string {
  return name.trim().toUpperCase().replace(/[ -]/g, '_');
}

function withoutComment(rest: string, key: ScanKey): string {
  const quoted = /^\s*"((?:[^"]|"")*)"\s*(#.*)?$/s.exec(rest)?.[1];
  if (quoted !== undefined) return quoted.replaceAll('""', '"');
  // Within a password, only a `#` that stands apart begins a comment.
  if (isSecret(key)) return rest.replace(/(\s#(?=\s|$)|(\s\s|\t)#).*$/s, '').trim();
  const character = key === 'DELIMITER' ? /^\s*(\S)\s*(\s#.*)?$/s.exec(rest)?.[1] : undefined;
  return character ?? rest.replace(/\s#.*$/s, '').trim();
}

function isSecret(key: ScanKey): boolean {
  return SCAN_SETTINGS[key].kind === 'secret';
}

function expand(
  value: string,
  key: ScanKey,
  environment: Record<string, string | undefined>,
): string {
  return value.replace(/\$\{(\w+)\}/g, (_, name: string) => {
    const found = environment[name];
    if (typeof found === 'string') return found;
    throw new UsageFailure(`${key} uses the environment variable ${name}, which is not set.`);
  });
}
