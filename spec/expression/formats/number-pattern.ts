import { isAmbiguous } from '../../profile/ambiguous-format.ts';
import { NUMBER_FORMATS } from '../../profile/number-format.ts';

interface NumberMarks {
  readonly point: string;
  /** Empty where digits are not grouped. */
  readonly thousands: string;
}

const MARKS = new Map<string, NumberMarks>(Object.entries(NUMBER_FORMATS));

/** Any other format, such as a date's, leaves numbers plain. */
export function numberMarks(format: string | undefined): NumberMarks {
  return MARKS.get(format?.toLowerCase() ?? '') ?? { point: '.', thousands: '' };
}

/** Why numbers cannot be read in this format without a guess, and the remedy. */
export function numberFormatFault(format: string): string | undefined {
  if (MARKS.has(format.toLowerCase())) return undefined;
  if (isAmbiguous(format)) {
    return `Its numbers could have ${format}. Keep the right one of these as its format.`;
  }
  return `"${format}" is not a number format. Choose from: ${[...MARKS.keys()].join('; ')}.`;
}
