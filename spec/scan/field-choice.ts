import { matchesField, parsePatterns } from '../disclosure/patterns.ts';
import { Failure } from '../failure.ts';
import type { ScanValues } from './catalogue.ts';
import { joinList, splitList } from './scan-settings.ts';

export interface ScannedField {
  readonly table: string;
  readonly name: string;
  /** Whether the disclosure rules withhold it unless it is revealed. */
  readonly isIdentifying: boolean;
}

/** The settings that withhold or list this one field, and leave every other as it was. */
export function chooseForField(
  values: ScanValues,
  { table, name, isIdentifying }: ScannedField,
  choice: 'withhold' | 'list',
): ScanValues {
  const entry = `${table}.${name}`;
  const others = (list = ''): string[] => splitList(list).filter((each) => each !== entry);
  const covering = (list: readonly string[]): string | undefined =>
    list.find((each) => matchesField(parsePatterns([each]), table, name));
  const withheld = others(values.WITHHOLD_FIELDS);
  const revealed = others(values.REVEAL_FIELDS);

  if (choice === 'list') {
    const pattern = covering(withheld);
    if (pattern) {
      throw new Failure(`"${pattern}" in the settings withholds ${name}. Change that to list it.`);
    }
    if (isIdentifying && !covering(revealed)) revealed.push(entry);
  } else if (!isIdentifying || covering(revealed)) {
    withheld.push(entry);
  }
  return { ...values, WITHHOLD_FIELDS: joinList(withheld), REVEAL_FIELDS: joinList(revealed) };
}
