/** How a field writes its numbers, where that is not plain `1234.5`. */
export const NUMBER_FORMATS = {
  'decimal comma': { point: ',', thousands: '' },
  'thousands commas': { point: '.', thousands: ',' },
  'decimal comma with thousands points': { point: ',', thousands: '.' },
} as const;
