/** How a field writes its numbers. A field without a format has the first. */
export const NUMBER_FORMATS = {
  'decimal point': { point: '.', thousands: '' },
  'decimal comma': { point: ',', thousands: '' },
  'thousands commas': { point: '.', thousands: ',' },
  'decimal comma with thousands points': { point: ',', thousands: '.' },
  'decimal comma with thousands spaces': { point: ',', thousands: ' ' },
  // Spreadsheets write these two, in French and in the Nordic and Slavic languages.
  'decimal comma with no-break spaces': { point: ',', thousands: '\u00a0' },
  'decimal comma with narrow spaces': { point: ',', thousands: '\u202f' },
} as const;
