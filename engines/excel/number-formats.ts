import {
  dateText,
  datetimeText,
  MILLISECONDS_IN_DAY,
  OFFICE_DAYS_TO_1970,
  timeText,
} from '../files/date-text.ts';
import { decodeXml, elements, walkXml } from '../xlsx/walk-xml.ts';

/** From a number as the sheet stores it. */
export type NumberText = (stored: string) => string;

const DAYS_FROM_1900_TO_1904 = 1462;
/** Excel's own limit. */
const LONGEST_FORMAT = 255;
/** Just past the year 9999, where Excel's calendar ends. */
const MOST_DAYS = 3_000_000;

/** Formats that a workbook names by number alone. 27 to 36 and 50 to 58 are East Asian. */
function builtInFormat(id: number): string {
  if (id === 22) return 'yyyy h';
  if (id === 46) return '[h]';
  if ([18, 19, 20, 21, 32, 33, 45, 47].includes(id)) return 'h';
  const isDate = (id >= 14 && id <= 17) || (id >= 27 && id <= 36) || (id >= 50 && id <= 58);
  return isDate ? 'yyyy' : '';
}

/** By a cell's style number. Only its format tells a date from a number. */
export function numberTexts(styles: Buffer, countsDaysFrom1904: boolean): NumberText[] {
  const custom = new Map(elements(styles, 'numFmt').map((it) => [it.numFmtId, it.formatCode]));
  const byId = new Map<string | undefined, NumberText>();
  const texts: NumberText[] = [];
  let isOfCells = false;
  walkXml(styles, {
    open(element, attributes) {
      if (element === 'cellXfs') isOfCells = true;
      if (element !== 'xf' || !isOfCells) return;
      const id = attributes().numFmtId;
      const format = (): string => decodeXml(custom.get(id) ?? builtInFormat(Number(id)));
      const text =
        byId.get(id) ?? numberTextFor(format().slice(0, LONGEST_FORMAT), countsDaysFrom1904);
      byId.set(id, text);
      texts.push(text);
    },
    close(element) {
      if (element === 'cellXfs') isOfCells = false;
    },
  });
  return texts;
}

/** Excel stores 1.1 as 1.1000000000000001. Other programs store integers of any length. */
export function plainNumber(stored: string): string {
  return /[.e]/i.test(stored) && Number.isFinite(Number(stored)) ? String(Number(stored)) : stored;
}

function numberTextFor(format: string, countsDaysFrom1904: boolean): NumberText {
  // Codes and postcodes keep their leading zeros this way.
  if (/^00+$/.test(format)) {
    return (stored) =>
      plainNumber(stored).replace(/^\d+$/, (it) => it.padStart(format.length, '0'));
  }
  const letters = format.replace(/"[^"]*"|[\\_*].|\[(?![hms]+\])[^\]]*\]|general/gi, '');
  const hasTime = /[hs]/i.test(letters);
  const hasDate = /[yd]/i.test(letters) || (!hasTime && /^[^[]*m/i.test(letters));
  const isDuration = letters.includes('[');
  if (!hasDate && !hasTime && !isDuration) return plainNumber;

  return (stored) => {
    const days = Number(stored);
    if (!(Math.abs(days) < MOST_DAYS)) return plainNumber(stored);
    const elapsed = Math.round(days * MILLISECONDS_IN_DAY);
    if (isDuration || (!hasDate && days < 1)) return timeText(elapsed / 1000);
    // Excel's calendar has a 29 February 1900.
    const shift = countsDaysFrom1904 ? DAYS_FROM_1900_TO_1904 : Number(days >= 1 && days < 60);
    const since1970 = elapsed + (shift - OFFICE_DAYS_TO_1970) * MILLISECONDS_IN_DAY;
    const isDay = !hasTime && elapsed % MILLISECONDS_IN_DAY === 0;
    const text = isDay ? dateText(since1970 / MILLISECONDS_IN_DAY) : datetimeText(since1970);
    return text ?? plainNumber(stored);
  };
}
