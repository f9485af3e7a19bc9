import { dateText, SECONDS_IN_DAY, timeText } from '../files/date-text.ts';

export type NumberText = (value: number) => string;

const anyOf = (...lines: string[]): RegExp => new RegExp(`^(${lines.join('|')})\\d*$`, 'i');

// SAS has only numbers. A column's format tells whether they count days or seconds.
const DATETIME = anyOf(
  'DATETIME|DATEAMPM|MDYAMPM|DT(DATE|MONYY|WKDATX|YEAR|YYQC)|[BE]8601(D[NTXZ]|LX)|IS8601D[NTZ]',
  'NLDATM[A-Z]*|[A-Z]{3}DFDT',
);
const DATE = anyOf(
  'DATE|DAY|DOWNAME|(DDMMYY|MMDDYY|YYMMDD|MMYY|YYMM|YYQR?)[BCDNPS]?|JULDAY|JULIAN|PDJUL[GI]',
  'MONNAME|MONTH|MONYY|QTRR?|WEEK(DAT[EX]|DAY|[UVW])|WORDDAT[EX]|YEAR|YYMON|YYWEEK[UVW]',
  '([BE]|IS)8601DA|NLDATE[A-Z]*|[A-Z]{3}DF(DD|DE|DN|DWN|MN|MY|WDX|WKX)|HDATE|HEBDATE|MINGUO|NENGO',
);
const TIME = anyOf('TIME|TIMEAMPM|HHMM|HOUR|MMSS|([BE]|IS)8601(T[MXZ]|LZ)|NLTIM(E|AP)');

const DAYS_TO_1970 = 3653;
// SAS's calendar has no 29 February in 4000 and 8000, which shifts the usual 9999-12-31 by two days.
const MARCH_4000 = 745_154;
const MARCH_8000 = 2_206_123;
const MOST_KNOWN_DAYS = 100_000;

/** The format says what a number is. How it would be displayed plays no part. */
export function numberTextFor(format: string): NumberText | undefined {
  if (DATETIME.test(format)) return datetime;
  if (DATE.test(format)) return (value) => date(Math.floor(value)) ?? String(value);
  if (TIME.test(format)) return time;
  // TOD shows the clock of either a time or a datetime.
  if (/^TOD$/i.test(format)) {
    return (value) => (value >= 0 && value <= SECONDS_IN_DAY ? time(value) : datetime(value));
  }
  return undefined;
}

const knownDays = new Map<number, string | undefined>();

function date(day: number): string | undefined {
  const known = knownDays.get(day);
  if (known) return known;
  const skipped = Number(day >= MARCH_4000) + Number(day >= MARCH_8000);
  const text = dateText(day + skipped - DAYS_TO_1970);
  if (knownDays.size < MOST_KNOWN_DAYS) knownDays.set(day, text);
  return text;
}

function time(seconds: number): string {
  return Math.abs(seconds) < 1e9 ? timeText(seconds) : String(seconds);
}

function datetime(seconds: number): string {
  // Far from 1960, a double's last digits are no longer microseconds.
  const scale = Math.abs(seconds) < 2 ** 32 ? 1e6 : 1e3;
  const fraction = Math.round((seconds - Math.floor(seconds)) * scale) / scale;
  const whole = Math.floor(seconds) + Math.floor(fraction);
  const day = Math.floor(whole / SECONDS_IN_DAY);
  const text = date(day);
  if (!text) return String(seconds);
  return `${text} ${timeText(whole - day * SECONDS_IN_DAY + (fraction % 1))}`;
}
