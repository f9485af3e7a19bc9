import { matchesTable, parsePatterns } from '../disclosure/patterns.ts';
import { SCAN_SETTINGS } from './catalogue.ts';
import { joinList, splitList } from './scan-settings.ts';

export const ALL_TABLES = SCAN_SETTINGS.TABLES_TO_SCAN.default;
/** An empty list. Empty text would mean the default, which is every table. */
const NO_TABLES = ',';

/** The tables that a `TABLES_TO_SCAN` setting chooses. */
export function chosenTables(setting: string | undefined, tables: readonly string[]): Set<string> {
  const known = new Set(tables);
  const entries = new Set(splitList(setting?.trim() || ALL_TABLES));
  const patterns = parsePatterns([...entries].filter((entry) => !known.has(entry)));
  return new Set(tables.filter((name) => entries.has(name) || matchesTable(patterns, name)));
}

export function tablesSetting(chosen: ReadonlySet<string>, tables: readonly string[]): string {
  if (chosen.size === tables.length) return ALL_TABLES;
  return joinList(tables.filter((name) => chosen.has(name))) || NO_TABLES;
}
