import { UsageFailure } from '../failure.ts';
import { SCAN_SETTINGS, type ScanKey, type ScanValues } from './catalogue.ts';
import { yesOrNo } from './yes-or-no.ts';

/** Reads settings as they were typed. Each method throws a `UsageFailure` that names the key. */
export class SettingReader {
  readonly values: ScanValues;

  constructor(values: ScanValues) {
    this.values = values;
  }

  /** Its default, where it is missing or empty. */
  text(key: ScanKey): string {
    return this.values[key]?.trim() || SCAN_SETTINGS[key].default;
  }

  /** Its digits may be grouped, as in `1,000,000`. */
  wholeNumber(key: ScanKey, least: number, expected = `a whole number from ${least}`): number {
    const text = this.text(key);
    const isWhole = /^-?(\d{1,15}|\d{1,3}([,_ ]\d{3}){1,4})$/.test(text);
    const value = Number(text.replace(/[,_ ]/g, ''));
    return isWhole && value >= least ? value : this.refuse(key, expected);
  }

  isYes(key: ScanKey): boolean {
    return yesOrNo(this.text(key)) ?? this.refuse(key, 'yes or no');
  }

  refuse(key: ScanKey, expected: string): never {
    throw new UsageFailure(`${key} must be ${expected}, not "${this.text(key)}".`);
  }
}
