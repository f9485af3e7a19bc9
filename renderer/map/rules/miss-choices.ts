export const FILTER = ['filter', 'Filter the row out'] as const;

export const EMPTY = ['empty', 'Leave the field empty'] as const;

export const REJECT = 'Reject the row';
