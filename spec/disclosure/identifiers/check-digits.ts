import { sumBy } from 'es-toolkit/math';

// One number in ten passes such a check by chance, so only a whole field can be judged by them.

export function isNhsNumber(value: string): boolean {
  return /^\d{10}$/.test(value) && weightedSum(value, [10, 9, 8, 7, 6, 5, 4, 3, 2, 1]) % 11 === 0;
}

/** The Dutch citizen service number. */
export function isBsn(value: string): boolean {
  return /^\d{9}$/.test(value) && weightedSum(value, [9, 8, 7, 6, 5, 4, 3, 2, -1]) % 11 === 0;
}

/** The National Provider Identifier of the United States. */
export function isNpi(value: string): boolean {
  return /^[12]\d{9}$/.test(value) && passesLuhn(`80840${value}`);
}

export function isCardNumber(value: string): boolean {
  return /^[3-6]\d{14,15}$/.test(value) && passesLuhn(value);
}

function weightedSum(digits: string, weights: readonly number[]): number {
  return sumBy(weights, (weight, index) => weight * Number(digits[index]));
}

function passesLuhn(digits: string): boolean {
  const terms = [...digits].reverse().map((digit, index) => Number(digit) * (1 + (index % 2)));
  return sumBy(terms, (term) => (term > 9 ? term - 9 : term)) % 10 === 0;
}
