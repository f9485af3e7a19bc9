/** How a field writes its numbers. A field without a format has the first. */
export const NUMBER_FORMATS = {
  'decimal point': { point: '.', thousands: '' },
  'decimal comma': { point: ',', thousands: '' },
  'thousands commas': { point: '.', thousands: ',' },
  'decimal comma with thousands points': { point: ',', thousands: '.' },
} as const;
