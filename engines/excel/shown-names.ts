import { isOfFieldWords } from '../../spec/disclosure/identifiers/field-words.ts';
import { hasCommonName } from '../../spec/disclosure/identifiers/personal-names.ts';
import { groupsByKey } from '../../spec/group-by.ts';
import { looksLikeData } from '../files/data-names.ts';

// The names of sheets and fields are published, and a workbook holds more than tables.

export interface NamedSheet {
  readonly name: string;
  /** The text of its first row. */
  readonly top: string;
}

const PERIOD = /^((19|20)\d\d|q[1-4]|jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec)$/i;

/** Sheets that begin alike are one table, divided by year, by site or by patient. */
export function namingSomeone(all: readonly NamedSheet[]): (sheet: NamedSheet) => boolean {
  const alike = groupsByKey(all, ({ top }) => top);
  return ({ name, top }) => {
    if (PERIOD.test(name)) return false;
    if (looksLikeData(name)) return true;
    const isPart = alike.get(top)?.length !== 1;
    return (isPart || hasCommonName(name)) && !isOfFieldWords(name);
  };
}

/**
 * The first row of a short sheet may be a cover's title, or a label and someone's name. Unless it
 * is plainly a header, only the cells that any header could have are kept.
 */
export function headingsOfShortSheet(header: readonly string[]): readonly string[] {
  const isPlain = header.filter((cell) => isOfFieldWords(cell) && !/:\s*$/.test(cell)).length;
  return isPlain > header.length / 2 && isPlain >= 2
    ? header
    : header.map((cell) => (isOfFieldWords(cell) ? cell : ''));
}
