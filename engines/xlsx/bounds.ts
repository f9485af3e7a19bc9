// Excel's own.

export const MOST_COLUMNS = 16_384;
export const LONGEST_SHEET_NAME = 31;
