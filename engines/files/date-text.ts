export const SECONDS_IN_DAY = 86_400;
export const MILLISECONDS_IN_DAY = 86_400_000;

/** Excel and Access count days from 30 December 1899. */
export const OFFICE_DAYS_TO_1970 = 25_569;

/** `YYYY-MM-DD` for a count of days since 1970. Undefined outside the years 1 to 9999. */
export function dateText(day: number): string | undefined {
  if (!(day >= -719_162 && day <= 2_932_896)) return undefined;
  return new Date(day * MILLISECONDS_IN_DAY).toISOString().slice(0, 10);
}

/** `YYYY-MM-DD hh:mm:ss` for a count of milliseconds since 1970. */
export function datetimeText(milliseconds: number): string | undefined {
  const day = Math.floor(milliseconds / MILLISECONDS_IN_DAY);
  const date = dateText(day);
  return date && `${date} ${timeText((milliseconds - day * MILLISECONDS_IN_DAY) / 1000)}`;
}

/** `hh:mm:ss`, with a fraction of up to six digits where there is one. Hours may pass 24. */
export function timeText(seconds: number): string {
  const microseconds = Math.round(Math.abs(seconds) * 1e6);
  const whole = Math.floor(microseconds / 1e6);
  const fraction = microseconds % 1e6;
  const hours = twoDigits(Math.floor(whole / 3600));
  const clock = `${hours}:${twoDigits(Math.floor(whole / 60) % 60)}:${twoDigits(whole % 60)}`;
  const digits = fraction === 0 ? '' : `.${String(fraction).padStart(6, '0').replace(/0+$/, '')}`;
  return `${seconds < 0 ? '-' : ''}${clock}${digits}`;
}

function twoDigits(number: number): string {
  return number < 10 ? `0${number}` : String(number);
}
