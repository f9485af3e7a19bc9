// Where a field's values allow several readings, its format has each: `DD/MM/YYYY or MM/DD/YYYY`.

const BETWEEN_READINGS = ' or ';

export function joinReadings(formats: readonly (string | undefined)[]): string | undefined {
  return formats.join(BETWEEN_READINGS) || undefined;
}

/** One for a format that is not ambiguous, and none where there is no format. */
export function readingsOf(format: string | undefined): string[] {
  return format ? format.split(BETWEEN_READINGS) : [];
}

export function isAmbiguous(format: string | undefined): boolean {
  return readingsOf(format).length > 1;
}
